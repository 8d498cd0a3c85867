import { ButtonLink } from '@parlor/ui';
import { Coffee, Send, Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { PauseNote, useQueuePause } from '../moderation/queue-pause';
import { useOnline } from '../server';
import styles from './play-people.module.css';
import { QueueButton } from './queue/queue-button';

/** The front page's ways into a battle with another person. */
export function PlayPeople(): ReactNode {
  const pause = useQueuePause();
  const isClosed = !useOnline() || pause !== null;
  return (
    <>
      <div role="group" aria-label="Play a person" className={styles.ways}>
        <QueueButton mode="ranked" icon={Trophy} disabled={isClosed}>
          Play ranked
        </QueueButton>
        <QueueButton mode="casual" icon={Coffee} disabled={isClosed}>
          Play casual
        </QueueButton>
        <ButtonLink to="/challenge" icon={Send}>
          Challenge a friend
        </ButtonLink>
      </div>
      <PauseNote pause={pause} />
    </>
  );
}
