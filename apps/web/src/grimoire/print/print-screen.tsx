import { CARDS_A_PAGE, SHEET_CSS, sheetMarkup } from '@parlor/print-sheet';
import { Button, counted, PageHeader } from '@parlor/ui';
import { Printer } from 'lucide-react';
import { type ReactNode, useLayoutEffect, useMemo } from 'react';
import { useLocation, useSearchParams } from 'react-router';
import { Loaded } from '../../server';
import { cardsMatching } from '../browse/filters';
import { type Grimoire, useGrimoire } from '../use-grimoire';
import styles from './print.module.css';

/** Adopted, because the Content-Security-Policy forbids a `<style>`, and only for this screen, as it sets the paper's size. */
function adoptSheetStyles(): () => void {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(SHEET_CSS);
  document.adoptedStyleSheets = [sheet];
  return () => void (document.adoptedStyleSheets = []);
}

/** The cards named by `card` parameters, or else those that the Grimoire's filters let through. */
function Sheet({ grimoire }: { grimoire: Grimoire }): ReactNode {
  const [[query], { search }] = [useSearchParams(), useLocation()];
  const { count, markup } = useMemo(() => {
    const named = grimoire.cards.all.filter(({ id }) => query.getAll('card').includes(id));
    const cards = (query.has('card') ? named : cardsMatching(grimoire, query)).map((card) => ({ card }));
    return { count: cards.length, markup: sheetMarkup(location.origin, cards) };
  }, [grimoire, query]);
  useLayoutEffect(adoptSheetStyles, []);
  return (
    <>
      <div className={styles.screenOnly}>
        <PageHeader
          title="Print cards"
          subtitle={`${counted(count, 'card')} on ${counted(Math.ceil(count / CARDS_A_PAGE), 'page')} of A4 or Letter. Scanning one opens it here.`}
          back={{ to: `/grimoire${search}`, label: 'Grimoire' }}
          actions={
            <Button variant="primary" icon={Printer} disabled={count === 0} onClick={() => print()}>
              Print
            </Button>
          }
        />
      </div>
      <div className={styles.sheet} dangerouslySetInnerHTML={{ __html: markup }} />
    </>
  );
}

export default function PrintScreen(): ReactNode {
  return <Loaded query={useGrimoire()}>{(grimoire) => <Sheet grimoire={grimoire} />}</Loaded>;
}
