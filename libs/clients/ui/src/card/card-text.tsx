import type { Card } from '@parlor/card-rules';
import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './card-text.module.css';

/** An excerpt is stored on one line, with " / " for each break, unless the slash is its writer's own. */
export const excerptInLines = ({ excerpt, fullText }: Pick<Card, 'excerpt' | 'fullText'>): string =>
  fullText.includes(' / ') ? excerpt : excerpt.replaceAll(' / ', '\n');

/** A line of verse that is too long hangs, so that its end does not read as a new line. */
export function FullText({ card, className }: { card: Card; className?: string }): ReactNode {
  return (
    <p
      className={classNames(styles.text, card.type === 'poem' && styles.verse, className)}
      lang={card.language}
      dir="auto"
    >
      {card.fullText.split('\n').map((line, index) => (
        <span key={index}>{line} </span>
      ))}
    </p>
  );
}
