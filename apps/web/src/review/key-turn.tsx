import type { Cast } from '@parlor/battle-words';
import type { getReview, ReplyOf } from '@parlor/contracts';
import { Card, CardSheet, classNames, Panel } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import styles from './review.module.css';
import { percent, stepInWords } from './wording';

type Turn = ReplyOf<typeof getReview>['keyTurns'][number];

function Line({ line, better, cast }: { line: Turn['played']; better?: boolean; cast: Cast }): ReactNode {
  const [reading, setReading] = useState<string | null>(null);
  return (
    <div className={classNames(styles.line, better && styles.better)}>
      <h4>
        {better ? 'Better' : 'You played'} <span>{percent(line.winningChance)} to win</span>
      </h4>
      <ol>
        {line.steps.map(({ type, cardId }, index) => (
          <li key={index}>
            <button type="button" onClick={() => setReading(cardId)}>
              <span aria-hidden>
                <Card card={cast.card(cardId)} size="tile" />
              </span>
              {stepInWords(type, cardId, cast)}
            </button>
          </li>
        ))}
        <li className={styles.note}>
          {line.steps.length > 0 ? 'Then end the turn.' : 'End the turn at once, keeping your wisdom.'}
        </li>
      </ol>
      {reading && <CardSheet card={cast.card(reading)} onClose={() => setReading(null)} />}
    </div>
  );
}

export function KeyTurn({ turn, number, cast }: { turn: Turn; number: number; cast: Cast }): ReactNode {
  return (
    <Panel aria-label={`Round ${turn.round}`} className={styles.turn}>
      <h3>
        <b aria-hidden>{number}</b> Round {turn.round}
      </h3>
      <Line line={turn.played} cast={cast} />
      <Line line={turn.better} better cast={cast} />
    </Panel>
  );
}
