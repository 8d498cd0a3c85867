import { getDailyPuzzle, type ReplyOf } from '@parlor/contracts';
import { Badge, counted, Dialog } from '@parlor/ui';
import { Flame } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useParams } from 'react-router';
import { dateInWords, localDate } from '../../dates';
import { Loaded, useApiQuery } from '../../server';
import { UnsentNote } from '../clears/unsent-note';
import { useClears } from '../clears/use-clears';
import { useProgress } from '../clears/use-progress';
import { Remark } from '../game/coach';
import { Game } from '../game/game';
import { GamePage } from '../game/game-page';
import { ShareButton } from '../share-button';
import styles from './daily.module.css';
import { barsOf, shareText } from './summary';

type Daily = ReplyOf<typeof getDailyPuzzle>;

const HEADING = { title: 'Daily puzzle', back: { to: '/puzzles', label: 'Collapse Logic' } };

function Standing({ daily, moves, streak }: { daily: Daily; moves: number; streak: number }): ReactNode {
  const bars = barsOf(daily.distribution, { par: daily.level.par, moves });
  const most = Math.max(1, ...bars.map(({ players }) => players));
  const everyone = bars.reduce((sum, { players }) => sum + players, 0);
  return (
    <div className={styles.standing}>
      {streak > 0 && (
        <Badge tone="accent">
          <Flame size={14} aria-hidden /> {streak}-day streak
        </Badge>
      )}
      <table>
        <caption>Moves on a first clear, from {counted(everyone, 'player')}</caption>
        <tbody>
          {bars.map(({ label, players, mine }) => (
            <tr key={label} className={mine ? styles.mine : undefined}>
              <th scope="row">{label}</th>
              <td>
                <i style={{ width: `${(players / most) * 75}%` }} /> {players}
                {mine && ' · you'}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <UnsentNote />
    </div>
  );
}

function DailyGame({ daily }: { daily: Daily }): ReactNode {
  const { date, level } = daily;
  const { keep, unsent } = useClears();
  const record = useProgress().data?.daily;
  const [reviewing, setReviewing] = useState(false);
  const moves =
    record?.recent.find((day) => day.date === date)?.moves ??
    unsent.find(({ of, id }) => of === 'daily' && id === date)?.moves.length;
  const streak = date === localDate() ? (record?.streak ?? 0) : 0;

  const standing = moves !== undefined && <Standing daily={daily} moves={moves} streak={streak} />;
  const link = `${location.origin}/puzzles/daily/${date}`;
  const text = moves === undefined ? link : shareText({ date, moves, par: level.par, streak }, link);
  const share = (
    <ShareButton data-autofocus variant="primary" text={text}>
      Share result
    </ShareButton>
  );
  const opening =
    moves === undefined ? (
      <Remark>Everyone gets this board. Your first clear is your result, and undo costs nothing.</Remark>
    ) : (
      <Remark action="See result" onAction={() => setReviewing(true)}>
        You cleared this one in {counted(moves, 'move')}.
      </Remark>
    );

  return (
    <>
      <Game
        {...HEADING}
        caption={dateInWords(date)}
        level={level}
        onClear={(solution) =>
          keep({ of: 'daily', id: date, name: `Daily puzzle, ${dateInWords(date)}` }, solution)
        }
        opening={opening}
        epilogue={standing}
        onward={share}
      />
      {reviewing && (
        <Dialog title="Your result" onClose={() => setReviewing(false)} actions={share}>
          {standing}
        </Dialog>
      )}
    </>
  );
}

export default function DailyScreen(): ReactNode {
  // Fixed on arrival, so that midnight does not change the board in mid-game.
  const [today] = useState(() => localDate());
  const { date = today } = useParams();
  const daily = useApiQuery(getDailyPuzzle, { date });
  if (daily.data) return <DailyGame key={date} daily={daily.data} />;
  return (
    <GamePage {...HEADING} caption="Collapse Logic">
      <Loaded query={daily}>{() => null}</Loaded>
    </GamePage>
  );
}
