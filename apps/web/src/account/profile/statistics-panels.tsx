import { ENDING_NAMES } from '@parlor/battle-words';
import type { Ending } from '@parlor/card-rules';
import { CARDS_FOR_A_STYLE, PLAY_STYLES, type PlayStyle, type Statistics } from '@parlor/contracts';
import { counted, Panel, THEME_LOOKS, ThemeTag } from '@parlor/ui';
import { Sprout } from 'lucide-react';
import type { ReactNode } from 'react';
import { AwaitingBattles } from '../../hub/awaiting-battles';
import styles from './statistics-panels.module.css';

const STYLES: Record<PlayStyle, { title: string; habit: string; about: string }> = {
  climber: {
    title: 'The Climber',
    habit: 'Growth',
    about: 'You make each card count, and take the straight way up.',
  },
  wanderer: {
    title: 'The Wanderer',
    habit: 'Variety',
    about: 'You would rather try a new theme than repeat an old one.',
  },
  weaver: { title: 'The Weaver', habit: 'Combos', about: 'You play cards that answer one another.' },
  challenger: {
    title: 'The Challenger',
    habit: 'Counters',
    about: 'You watch the other side of the table, and have a reply ready.',
  },
  contemplative: {
    title: 'The Contemplative',
    habit: 'Reflection',
    about: 'When a card asks a question, you stop to answer it.',
  },
};

const percent = (share: number): string => `${Math.round(100 * share)}%`;

function Bar({
  label,
  share,
  figure,
  colour,
}: {
  label: ReactNode;
  share: number;
  figure: string;
  colour?: string;
}): ReactNode {
  return (
    <li>
      {label}
      <span className={styles.track} aria-hidden>
        <span style={{ width: percent(share), background: colour }} />
      </span>
      <span className={styles.figure}>{figure}</span>
    </li>
  );
}

export function Totals({ statistics }: { statistics: Statistics }): ReactNode {
  const { battles, wins, losses, draws, winsBy, cardsPlayed, combos, bestGrowth } = statistics;
  const figures = {
    Battles: battles,
    Wins: wins,
    'Win rate': percent(wins / battles),
    'Cards played': cardsPlayed,
    Combos: combos,
    'Best growth': bestGrowth,
  };
  const ways = Object.entries(ENDING_NAMES).flatMap(([ending, words]) =>
    winsBy[ending as Ending] ? `${winsBy[ending as Ending]} ${words}` : [],
  );
  return (
    <Panel className={styles.record}>
      <h2>Record</h2>
      <dl>
        {Object.entries(figures).map(([label, figure]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{figure.toLocaleString('en')}</dd>
          </div>
        ))}
      </dl>
      <p className={styles.note}>
        {ways.length > 0 && `Won ${ways.join(', ')}. `}
        {losses > 0 && `Lost ${losses}. `}
        {draws > 0 && `Drew ${draws}.`}
      </p>
    </Panel>
  );
}

function Style({ statistics: { playStyle, cardsPlayed } }: { statistics: Statistics }): ReactNode {
  return (
    <Panel>
      <h2>Play style</h2>
      {playStyle ? (
        <>
          <p className={styles.style}>{STYLES[playStyle.style].title}</p>
          <p>{STYLES[playStyle.style].about}</p>
          <ul className={styles.bars}>
            {PLAY_STYLES.map((style) => (
              <Bar
                key={style}
                label={<span>{STYLES[style].habit}</span>}
                share={playStyle.leanings[style] / 100}
                figure={`${playStyle.leanings[style]}`}
              />
            ))}
          </ul>
          <p className={styles.note}>How much of each you get from a card. 50 is typical.</p>
        </>
      ) : (
        <p className={styles.note}>
          Too soon to tell. Play {counted(CARDS_FOR_A_STYLE - cardsPlayed, 'more card')} in battles that you
          finish.
        </p>
      )}
    </Panel>
  );
}

function Themes({ themes }: { themes: Statistics['themeProfile'] }): ReactNode {
  const most = themes[0]?.share ?? 1;
  return (
    <Panel>
      <h2>Your themes</h2>
      <ul className={styles.bars}>
        {themes.map(({ theme, share }) => (
          <Bar
            key={theme}
            label={<ThemeTag theme={theme} />}
            share={share / most}
            figure={percent(share)}
            colour={THEME_LOOKS[theme].colour}
          />
        ))}
      </ul>
      <p className={styles.note}>
        The main themes of the cards you play{themes.length === 0 && ' will show here'}.
      </p>
    </Panel>
  );
}

export function StatisticsPanels({ statistics }: { statistics: Statistics }): ReactNode {
  if (statistics.battles === 0) {
    return (
      <AwaitingBattles icon={Sprout} title="No battles yet">
        Finish one, and your record, play style and favourite themes begin to show here.
      </AwaitingBattles>
    );
  }
  return (
    <div className={styles.panels}>
      <Totals statistics={statistics} />
      <Style statistics={statistics} />
      <Themes themes={statistics.themeProfile} />
    </div>
  );
}
