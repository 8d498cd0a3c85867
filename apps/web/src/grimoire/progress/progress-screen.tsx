import { copyLimit, RARITIES, RULESET, THEMES, themesOf } from '@parlor/card-rules';
import { getSatchel } from '@parlor/contracts';
import { capitalised, Panel, RARITY_COLOURS, THEME_LOOKS, ThemeTag } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { type BookCard, Loaded, RequirePlayer, useApiQuery } from '../../server';
import { MasteryMeter } from '../card/ownership';
import { Meter } from '../meter';
import { type Grimoire, useGrimoire } from '../use-grimoire';
import { Favourites } from './favourites';
import styles from './progress.module.css';

const NEAREST_SHOWN = 5;

const sum = (numbers: number[]): number => numbers.reduce((total, one) => total + one, 0);

function Totals({ cards, owned }: Grimoire): ReactNode {
  const held = [...owned.values()];
  const totals = [
    ['Cards found', held.length, cards.all.length],
    ['Copies', sum(held.map(({ copies }) => copies)), sum(cards.all.map((card) => copyLimit(card, RULESET)))],
    ['Mastered', held.filter(({ mastered }) => mastered).length],
    ['Packs opened', useApiQuery(getSatchel, {}).data?.packsOpened],
  ];
  return (
    <dl className={styles.totals}>
      {totals.map(([name, count, outOf]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>
            {count} {outOf && <small>of {outOf}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

function Mastery({ cards, owned }: Grimoire): ReactNode {
  const nearest = [...owned.values()]
    .filter(({ mastered, playCount }) => !mastered && playCount > 0)
    .sort((a, b) => b.masteryProgress - a.masteryProgress)
    .slice(0, NEAREST_SHOWN);
  return (
    <Panel>
      <h2>Nearest to mastery</h2>
      <p className={styles.hint}>
        Play a card {RULESET.mastery.plays} times, and win {RULESET.mastery.wins} battles with it, to{' '}
        <Link to="/grimoire?show=mastered">master it</Link>.
      </p>
      {nearest.map((held) => (
        <Link key={held.cardId} to={`/cards/${held.cardId}`} className={styles.row}>
          <MasteryMeter label={cards.byId.get(held.cardId)?.title} owned={held} />
        </Link>
      ))}
    </Panel>
  );
}

function Progress(grimoire: Grimoire): ReactNode {
  const share = (
    filter: string,
    label: ReactNode,
    colour: string,
    isIn: (card: BookCard) => boolean,
  ): ReactNode => {
    const all = grimoire.cards.all.filter(isIn);
    const found = all.filter(({ id }) => grimoire.owned.has(id)).length;
    return (
      <Link key={filter} to={`/grimoire?${filter}`} className={styles.row}>
        <Meter label={label} fraction={found / all.length} colour={colour}>
          {found} of {all.length}
        </Meter>
      </Link>
    );
  };
  return (
    <div className={styles.progress}>
      <Totals {...grimoire} />
      <Favourites {...grimoire} />
      <Mastery {...grimoire} />
      <Panel>
        <h2>By rarity</h2>
        {RARITIES.map((rarity) =>
          share(
            `rarity=${rarity}`,
            capitalised(rarity),
            RARITY_COLOURS[rarity],
            (card) => card.rarity === rarity,
          ),
        )}
      </Panel>
      <Panel>
        <h2>By theme</h2>
        <div className={styles.themes}>
          {THEMES.map((theme) =>
            share(`theme=${theme}`, <ThemeTag theme={theme} />, THEME_LOOKS[theme].colour, (card) =>
              themesOf(card).includes(theme),
            ),
          )}
        </div>
      </Panel>
    </div>
  );
}

export default function ProgressScreen(): ReactNode {
  return (
    <RequirePlayer>
      <Loaded query={useGrimoire()}>{(grimoire) => <Progress {...grimoire} />}</Loaded>
    </RequirePlayer>
  );
}
