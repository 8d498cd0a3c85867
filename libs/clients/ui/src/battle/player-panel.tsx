import type { Ruleset, Score, SideView } from '@parlor/card-rules';
import { Zap } from 'lucide-react';
import type { ReactNode } from 'react';
import { classNames } from '../class-names';
import styles from './player-panel.module.css';
import { GrowthBar, Pips, ThemeRing } from './races';

interface PlayerPanelProps {
  readonly name: string;
  /** Beside the name. */
  readonly presence?: ReactNode;
  readonly side: SideView;
  readonly ruleset: Ruleset;
  readonly near: boolean;
  readonly active: boolean;
  /** Leaves out what no longer matters once the battle is over. */
  readonly racesOnly?: boolean;
  /** The play that this player is weighing. */
  readonly play?: { readonly score: Score; readonly cost: number } | null;
  /** What the other player's chosen card would take. */
  readonly threat?: number;
  readonly onThemes?: () => void;
}

/** A player's three races and wisdom. It is a strip, or a column in a tall box. */
export function PlayerPanel({
  name,
  presence,
  side,
  ruleset,
  near,
  active,
  racesOnly,
  play,
  threat = 0,
  onThemes,
}: PlayerPanelProps): ReactNode {
  const { victory, wisdom } = ruleset;
  return (
    <section aria-label={name} className={classNames(styles.frame, !near && styles.far)}>
      <div className={classNames(styles.panel, active && styles.active)}>
        <h2 className={styles.name}>
          <span>{name}</span>
          {presence}
          {side.boosted && <Zap size={14} role="img" aria-label="Stronger synergies" />}
        </h2>
        {!racesOnly && (
          <p className={styles.piles}>
            <span>Hand {side.handCount}</span> <i>·</i> <span>Deck {side.deckCount}</span>
          </p>
        )}
        <div className={styles.themes}>
          <ThemeRing played={side.themes} coming={play?.score.newThemes} />
          {onThemes && <button type="button" aria-label={`Themes played by ${name}`} onClick={onThemes} />}
        </div>
        <div className={styles.growth}>
          <span aria-hidden>Growth</span>
          <GrowthBar value={side.growth} goal={victory.growth} change={play?.score.total ?? -threat} />
        </div>
        <div className={styles.combos}>
          <span aria-hidden>Combos</span>
          <Pips kind="combos" value={side.combos} goal={victory.combos} change={play?.score.combo ? 1 : 0} />
        </div>
        {!racesOnly && (
          <div className={styles.wisdom}>
            <span aria-hidden>Wisdom</span>
            <Pips kind="wisdom" value={side.wisdom} goal={wisdom.max} change={-(play?.cost ?? 0)} />
          </div>
        )}
      </div>
    </section>
  );
}
