import { Button, capitalised, usePreference } from '@parlor/ui';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Face } from './face';
import { OpponentDialog } from './opponent-dialog';
import styles from './opponents.module.css';
import { chosenLevel } from './roster';

/** Shows the chosen opponent, and opens the choice. */
export function OpponentButton(): ReactNode {
  const [level] = usePreference(chosenLevel);
  const [choosing, setChoosing] = useState(false);
  return (
    <>
      <Button
        large
        className={styles.change}
        aria-label={`Change opponent: ${capitalised(level)}`}
        title="Change opponent"
        onClick={() => setChoosing(true)}
      >
        <Face level={level} />
        <ChevronDown size={16} aria-hidden />
      </Button>
      {choosing && <OpponentDialog onClose={() => setChoosing(false)} />}
    </>
  );
}
