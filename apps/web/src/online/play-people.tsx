import { ButtonLink } from '@parlor/ui';
import { Coffee, Send, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './play-people.module.css';
import { QueueButton } from './queue/queue-button';

/** The front page's ways into a battle with another person. */
export function PlayPeople(): ReactNode {
  return (
    <div role="group" aria-label="Play a person" className={styles.ways}>
      <QueueButton mode="ranked" icon={Trophy}>
        Play ranked
      </QueueButton>
      <QueueButton mode="casual" icon={Coffee}>
        Play casual
      </QueueButton>
      <ButtonLink to="/challenge" icon={Send}>
        Challenge a friend
      </ButtonLink>
    </div>
  );
}
