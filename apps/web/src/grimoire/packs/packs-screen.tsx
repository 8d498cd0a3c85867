import { RARITIES, RULESET } from '@parlor/card-rules';
import { getSatchel, type ReplyOf } from '@parlor/contracts';
import { Button, ButtonLink, capitalised, counted, Panel, RARITY_COLOURS } from '@parlor/ui';
import type { ReactNode } from 'react';
import { type Cards, Loaded, RequirePlayer, useApiQuery, useCards, useOnline } from '../../server';
import { Meter } from '../meter';
import { CodeForm } from './code-form';
import { OpeningStage } from './opening-stage';
import { Pack } from './pack';
import styles from './packs.module.css';
import { usePackOpening } from './use-pack-opening';

type Satchel = ReplyOf<typeof getSatchel>;

const { battle, starsForOne, dailyPuzzle } = RULESET.packs;
const PERCENT = new Intl.NumberFormat('en', { style: 'percent', maximumFractionDigits: 2 });

function Earning({ battlePacksToday, puzzleStars }: Satchel): ReactNode {
  const stars = puzzleStars % starsForOne;
  return (
    <Panel className={styles.earning}>
      <h2>Earned, never bought</h2>
      <p className={styles.hint}>
        A finished battle earns {counted(battle.played, 'pack')}, and a win {battle.won}. The daily puzzle
        earns {dailyPuzzle}, and every {starsForOne} puzzle stars earn another.
      </p>
      <Meter label="Battle packs today (UTC)" fraction={battlePacksToday / battle.dailyCap}>
        {battlePacksToday} of {battle.dailyCap}
      </Meter>
      <Meter label="Stars towards a pack" fraction={stars / starsForOne}>
        {stars} of {starsForOne}
      </Meter>
    </Panel>
  );
}

function DropRates(): ReactNode {
  return (
    <Panel>
      <h2>Drop rates and ink</h2>
      <p className={styles.hint}>A copy that no deck could hold becomes ink, which crafts any card.</p>
      <table className={styles.rates}>
        <thead>
          <tr>
            <th>Rarity</th>
            <th>Chance</th>
            <th>Spare</th>
            <th>To craft</th>
          </tr>
        </thead>
        <tbody>
          {RARITIES.map((rarity) => (
            <tr key={rarity}>
              <th scope="row">
                <i style={{ background: RARITY_COLOURS[rarity] }} /> {capitalised(rarity)}
              </th>
              <td>{PERCENT.format(RULESET.rarities[rarity].dropRate)}</td>
              <td>+{RULESET.ink[rarity].surplus}</td>
              <td>{RULESET.ink[rarity].price}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Panel>
  );
}

function Packs({ satchel, cards }: { satchel: Satchel; cards: Cards }): ReactNode {
  const opening = usePackOpening();
  const online = useOnline();
  const hasPacks = satchel.packs > 0;
  return (
    <div className={styles.packs}>
      <section className={styles.shelf}>
        <Pack state={hasPacks ? 'sealed' : 'spent'} />
        <h2>{hasPacks ? `${counted(satchel.packs, 'pack')} to open` : 'No packs left'}</h2>
        {hasPacks ? (
          <Button variant="primary" large disabled={!online} onClick={opening.open}>
            {online ? 'Open a pack' : 'Packs open online'}
          </Button>
        ) : (
          <ButtonLink to="/" variant="primary" large>
            Play to earn one
          </ButtonLink>
        )}
      </section>
      <div className={styles.notes}>
        <Earning {...satchel} />
        <DropRates />
        <CodeForm />
      </div>
      {opening.isOpen && <OpeningStage opening={opening} cards={cards} />}
    </div>
  );
}

export default function PacksScreen(): ReactNode {
  const [satchel, catalog] = [useApiQuery(getSatchel, {}), useCards()];
  return (
    <RequirePlayer>
      <Loaded query={catalog}>
        {(cards) => <Loaded query={satchel}>{(held) => <Packs satchel={held} cards={cards} />}</Loaded>}
      </Loaded>
    </RequirePlayer>
  );
}
