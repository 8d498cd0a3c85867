import { BOOK_TITLE } from '@parlor/card-catalog';
import { CardArt, classNames } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { BookCard } from '../../server';
import styles from './spreads.module.css';

function Plate({ card }: { card: BookCard }): ReactNode {
  return (
    <div className={styles.plate}>
      <CardArt cardId={card.id} theme={card.primaryTheme} />
    </div>
  );
}

export function OpeningSpread({ openers }: { openers: readonly BookCard[] }): ReactNode {
  return (
    <article className={styles.spread}>
      <header className={styles.verso}>
        <h2 className={styles.bookTitle}>{BOOK_TITLE}</h2>
        {openers[0] && <Plate card={openers[0]} />}
        <p className={styles.smallCaps}>A ledger, lent by Ammerfoot Library</p>
      </header>
      <div className={styles.recto}>
        <h3 className={styles.smallCaps}>Contents</h3>
        <ol className={styles.contents}>
          {openers.map(({ id, page, chapterTitle }) => (
            <li key={id}>
              <Link to={`/grimoire/book/${page}`}>
                {chapterTitle} <span>{page}</span>
              </Link>
            </li>
          ))}
        </ol>
      </div>
    </article>
  );
}

export function PageSpread({ card, chapter }: { card: BookCard; chapter: number }): ReactNode {
  const [text = '', signature] = card.fullText.split(/\n(?=— [^\n]*$)/);
  const isPoem = card.type === 'poem';
  return (
    <article className={styles.spread} lang={card.language}>
      <header className={styles.verso}>
        {card.opensChapter && (
          <h2 className={styles.chapter}>
            <span className={styles.smallCaps}>Chapter {chapter}</span> {card.chapterTitle}
          </h2>
        )}
        <Plate card={card} />
      </header>
      <div className={styles.recto}>
        <p className={classNames(styles.smallCaps, styles.runningHead)}>{card.chapterTitle}</p>
        <div className={styles.words}>
          <h3>{card.title}</h3>
          <div className={isPoem ? styles.poem : styles.prose}>
            {text.split('\n').map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
          {signature && <p className={styles.signature}>{signature}</p>}
          {card.reflectionQuestion && <p className={styles.question}>{card.reflectionQuestion}</p>}
        </div>
        <footer className={styles.folio}>
          <Link to={`/cards/${card.id}`}>See the card</Link>
          <span>
            <span className="visually-hidden">Page </span>
            {card.page}
          </span>
        </footer>
      </div>
    </article>
  );
}
