import type { Cast } from '@parlor/battle-words';
import { type CardInstance, findCard, type InstanceId, type Score, type SideView } from '@parlor/card-rules';
import { Card, cardLabel, classNames, THEME_LOOKS } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Sparks } from '../effects/sparks';
import { FLIGHT_MS } from '../effects/timing';
import { type Bonus, BONUSES } from './bonuses';
import styles from './table-row.module.css';

export interface CardHandlers {
  readonly chosen?: InstanceId | null;
  readonly onCard?: (card: CardInstance) => void;
  /** The card under the mouse, or null. */
  readonly onHover?: (card: CardInstance | null) => void;
}

interface TableRowProps extends CardHandlers {
  readonly label: string;
  readonly side: SideView;
  readonly cast: Cast;
  readonly score: Score | null;
  /** The play that has just been made. */
  readonly landed?: { readonly card: CardInstance; readonly score: Score };
  readonly wide: boolean;
  /** The cards that may be released just now. */
  readonly releasable?: readonly InstanceId[];
}

/** A play throws one spark for each point of growth, up to this. */
const MOST_SPARKS = 30;

/** The cards of a side that still matter, each once, with the reason. */
function cardsOnTable(side: SideView, { card, rules }: Cast): (CardInstance & { caption: string })[] {
  const { counterable, lastPlayed } = side;
  const exposed =
    counterable &&
    rules.ruleset.counters.some((pair) => pair.includes(card(counterable.cardId).primaryTheme));
  const listed = [
    ...side.inPlay.map((held) => ({ ...held, caption: 'In play' })),
    ...(exposed ? [{ ...counterable, caption: 'Last round' }] : []),
    ...side.playedThisTurn.map((held) => ({ ...held, caption: 'This turn' })),
    ...(lastPlayed ? [{ ...lastPlayed, caption: 'Last played' }] : []),
  ];
  return listed.filter((held) => findCard(listed, held.instanceId) === held);
}

function bonusWith(instanceId: InstanceId, score: Score | null): Bonus | null {
  if (score?.counter?.against.instanceId === instanceId) return 'counter';
  if (score?.combo?.with.instanceId === instanceId) return 'combo';
  return score?.synergy?.with.instanceId === instanceId ? 'synergy' : null;
}

export function TableRow({
  label,
  side,
  cast,
  score,
  landed,
  wide,
  releasable,
  chosen,
  onCard,
  onHover,
}: TableRowProps): ReactNode {
  const cards = cardsOnTable(side, cast);
  return (
    <div role="group" aria-label={label} className={styles.row}>
      {cards.map((held) => {
        const card = cast.card(held.cardId);
        const bonus = bonusWith(held.instanceId, score);
        const standing = releasable?.includes(held.instanceId) ? 'Release?' : held.caption;
        const caption = bonus ? BONUSES[bonus].name : standing;
        return (
          <button
            key={held.instanceId}
            type="button"
            className={classNames(styles.place, (bonus || chosen === held.instanceId) && styles.marked)}
            style={bonus ? { color: BONUSES[bonus].colour } : undefined}

            data-on-table={held.instanceId}
            onClick={() => onCard?.(held)}
            onPointerEnter={(event) => event.pointerType === 'mouse' && onHover?.(held)}
            onPointerLeave={() => onHover?.(null)}
          >
            <Card
              card={card}
              label={`${cardLabel(card)}.`}
              size={wide ? 'small' : 'tile'}
              className={styles.card}
            />
            <span className={styles.caption}>{caption}</span>
            {landed?.card.instanceId === held.instanceId && (
              <Sparks
                colour={THEME_LOOKS[card.primaryTheme].colour}
                count={Math.min(landed.score.total, MOST_SPARKS)}
                reach={wide ? 130 : 80}
                delayMs={FLIGHT_MS}
              />
            )}
          </button>
        );
      })}
    </div>
  );
}
