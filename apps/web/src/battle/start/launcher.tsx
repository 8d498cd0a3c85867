import { RULESET } from '@parlor/card-rules';
import { listActiveBattles } from '@parlor/contracts';
import { Button, ButtonLink, Switch } from '@parlor/ui';
import { CircleHelp, Play } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { changeSettings, useSettings } from '../../account';
import { useApiQuery } from '../../server';
import { HowToPlay } from './how-to-play';
import styles from './launcher.module.css';
import { useStartBattle } from './use-start-battle';

/** The way into a battle: one click for a new one, or back to the one in progress. */
export function Launcher(): ReactNode {
  const { battleClock } = useSettings();
  const [helping, setHelping] = useState(false);
  const { start, starting } = useStartBattle();
  const current = useApiQuery(listActiveBattles, { limit: 1 }).data?.items[0];
  return (
    <div className={styles.launcher}>
      <div className={styles.buttons}>
        {current && (
          <ButtonLink large variant="primary" icon={Play} to={`/battles/${current.battleId}`}>
            Resume against {current.opponentName}
          </ButtonLink>
        )}
        <Button
          large
          variant={current ? 'secondary' : 'primary'}
          icon={current ? undefined : Play}
          busy={starting}
          onClick={() => start('novice', battleClock)}
        >
          {current ? 'New battle' : 'Play the Novice'}
        </Button>
      </div>
      <div className={styles.options}>
        <Switch
          label={`${RULESET.clock.turnSeconds}-second turns`}
          checked={battleClock}
          onChange={(on) => changeSettings({ battleClock: on })}
        />
        <Button variant="quiet" icon={CircleHelp} onClick={() => setHelping(true)}>
          How to play
        </Button>
      </div>
      {helping && <HowToPlay ruleset={RULESET} onClose={() => setHelping(false)} />}
    </div>
  );
}
