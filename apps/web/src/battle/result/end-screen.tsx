import { type Cast, outcomeOf } from '@parlor/battle-words';
import { type BattleView, type LogEntry, type Result, wayToWinMet } from '@parlor/card-rules';
import type { describeBattle, ReplyOf } from '@parlor/contracts';
import {
  Button,
  ButtonLink,
  CardArt,
  classNames,
  counted,
  Dialog,
  PlayerPanel,
  usePageTitle,
} from '@parlor/ui';
import { ChartLine, Play, ScrollText } from 'lucide-react';
import { type ReactNode, Suspense, useEffect, useRef, useState } from 'react';
import { NextBattle } from '../../online/result/next-battle';
import { RatingNote } from '../../online/result/rating-note';
import { PlayAgain } from '../../opponents/play-again';
import { FEATURES } from '../../shell/registry';
import { BattleLog } from '../arena/battle-log';
import { Sparks } from '../effects/sparks';
import styles from './end-screen.module.css';
import { ShuffleCheck } from './shuffle-check';

interface EndScreenProps {
  readonly view: BattleView;
  readonly result: Result;
  readonly log: readonly LogEntry[];
  readonly promisedHash: string | undefined;
  readonly cast: Cast;
  readonly about: ReplyOf<typeof describeBattle>;
}

const PICTURES = { won: 'confidence', lost: 'hope', drawn: 'equality' } as const;

export function EndScreen({ view, result, log, promisedHash, cast, about }: EndScreenProps): ReactNode {
  const ai = about.opponentAi;
  const { kind, headline, reason } = outcomeOf(result, cast);
  const { ruleset } = cast.rules;
  const [reading, setReading] = useState(false);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  usePageTitle(headline);
  const closeRun =
    result.by !== 'surrender' &&
    result.by !== 'timeout' &&
    result.winner !== null &&
    [view.you, view.opponent].every((side) => wayToWinMet(side, ruleset));

  return (
    <main className={classNames(styles.screen, styles[kind], !ai && styles.crowded)}>
      <div className={styles.picture}>
        <CardArt cardId={view.id} theme={PICTURES[kind]} />
        {kind === 'won' && <Sparks colour="var(--accent-fill)" count={60} reach={320} delayMs={250} />}
      </div>
      <header className={styles.verdict}>
        <h1 ref={heading} tabIndex={-1}>
          {headline}
        </h1>
        <p>
          {closeRun ? 'You both reached a goal, so more growth decided it.' : reason} The battle lasted{' '}
          {counted(view.turn, 'round')}.
        </p>
        {!ai && <RatingNote battleId={view.id} by={result.by} />}
      </header>
      <div className={styles.races}>
        <PlayerPanel name="You" side={view.you} ruleset={ruleset} near racesOnly active={kind === 'won'} />
        <PlayerPanel
          name={cast.opponentName}
          side={view.opponent}
          ruleset={ruleset}
          near={false}
          racesOnly
          active={kind === 'lost'}
        />
      </div>
      {FEATURES.map(
        ({ BattleReward }, index) =>
          BattleReward && (
            <Suspense key={index}>
              <BattleReward battleId={view.id} />
            </Suspense>
          ),
      )}
      {ai ? (
        <div className={styles.actions}>
          <PlayAgain level={ai} deckId={about.deckId} clock={view.turnSeconds !== null} />
          <ButtonLink large to="/">
            Front page
          </ButtonLink>
        </div>
      ) : (
        <NextBattle about={about} />
      )}
      <div className={styles.small}>
        <ButtonLink to={`/battles/${view.id}/review`} variant="quiet" icon={ChartLine}>
          Review
        </ButtonLink>
        <Button variant="quiet" icon={ScrollText} onClick={() => setReading(true)}>
          Battle log
        </Button>
        <ButtonLink to={`/replays/${view.id}`} variant="quiet" icon={Play}>
          Replay
        </ButtonLink>
        <ShuffleCheck proof={{ ...view.shuffle, seedHash: promisedHash ?? view.shuffle.seedHash }} />
      </div>
      {reading && (
        <Dialog title="The whole story" onClose={() => setReading(false)}>
          <BattleLog log={log} cast={cast} />
        </Dialog>
      )}
    </main>
  );
}
