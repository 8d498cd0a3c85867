import { IconButton, preference, Select } from '@parlor/ui';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useMemo } from 'react';
import { Navigate, useNavigate, useParams } from 'react-router';
import { type BookCard, Loaded, useCards } from '../../server';
import styles from './book.module.css';
import { OpeningSpread, PageSpread } from './spreads';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

function useArrowKeys(onStep: (step: number) => void): void {
  useEffect(() => {
    function onKey({ key, target, altKey, ctrlKey, metaKey, shiftKey }: KeyboardEvent): void {
      const isTaken = altKey || ctrlKey || metaKey || shiftKey || target instanceof HTMLSelectElement;
      if (STEPS[key] && !isTaken) onStep(STEPS[key]);
    }
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [onStep]);
}

/** Page 0 is the title and the contents. */
function Book({ cards }: { cards: readonly BookCard[] }): ReactNode {
  const [{ page: asked }, navigate] = [useParams(), useNavigate()];
  const { pages, bookmark } = useMemo(() => {
    const pages = cards.filter(({ page }) => page !== null);
    return { pages, bookmark: preference('book-page', ['0', ...pages.map(({ page }) => String(page))]) };
  }, [cards]);
  const card = pages.find(({ page }) => String(page) === asked);
  const [page, isInBook] = [card?.page ?? 0, card !== undefined || asked === '0'];
  const turnTo = useCallback(
    (to: number) =>
      void (to >= 0 && to <= pages.length && navigate(`/grimoire/book/${to}`, { replace: true })),
    [navigate, pages],
  );
  useArrowKeys((step) => turnTo(page + step));
  useEffect(() => {
    if (isInBook) bookmark.set(String(page));
  }, [bookmark, isInBook, page]);
  if (!isInBook) return <Navigate to={`/grimoire/book/${bookmark.get()}`} replace />;

  const openers = pages.filter(({ opensChapter }) => opensChapter);
  const chapter = openers.findLastIndex((opener) => (opener.page ?? 0) <= page);
  return (
    <div className={styles.book}>
      <div aria-live="polite">
        {card ? (
          <PageSpread key={page} card={card} chapter={chapter + 1} />
        ) : (
          <OpeningSpread openers={openers} />
        )}
      </div>
      <nav aria-label="Pages" className={styles.turner}>
        <IconButton
          icon={ChevronLeft}
          variant="secondary"
          label="Previous page"
          disabled={page === 0}
          onClick={() => turnTo(page - 1)}
        />
        <Select
          label="Chapter"
          hideLabel
          value={openers[chapter]?.page ?? 0}
          onChange={({ target }) => turnTo(Number(target.value))}
        >
          <option value={0}>Contents</option>
          {openers.map((opener, index) => (
            <option key={opener.id} value={opener.page ?? 0}>
              {index + 1}. {opener.chapterTitle}
            </option>
          ))}
        </Select>
        <IconButton
          icon={ChevronRight}
          variant="primary"
          label="Next page"
          disabled={page === pages.length}
          onClick={() => turnTo(page + 1)}
        />
      </nav>
    </div>
  );
}

export default function BookScreen(): ReactNode {
  return <Loaded query={useCards()}>{({ all }) => <Book cards={all} />}</Loaded>;
}
