import { Button, ButtonLink, counted, PageHeader, Panel } from '@parlor/ui';
import { BookOpen, Layers, Play, Puzzle } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSignal } from '../device/signal';
import { useOnline } from '../server';
import type { Entry } from './changes/change';
import { dismiss, outlivesThePage } from './changes/queue';
import { useChanges } from './changes/use-changes';
import { EntryRow } from './entry-row';
import styles from './offline-screen.module.css';
import { useStock } from './stock';
import { installation } from './worker/installation';

const PLACES = [
  { to: '/practice', icon: Play, label: 'Practice' },
  { to: '/puzzles', icon: Puzzle, label: 'Puzzles' },
  { to: '/grimoire', icon: BookOpen, label: 'Grimoire' },
  { to: '/decks', icon: Layers, label: 'Decks' },
];

function Entries({
  title,
  about,
  entries,
}: {
  title: string;
  about?: string;
  entries: readonly Entry[];
}): ReactNode {
  if (entries.length === 0) return null;
  return (
    <Panel aria-label={title}>
      <h2>{title}</h2>
      {about && <p>{about}</p>}
      <ul className={styles.entries}>
        {entries.map((entry) => (
          <EntryRow key={entry.commandId} entry={entry} />
        ))}
      </ul>
    </Panel>
  );
}

function Readiness(): ReactNode {
  const [installed, stocked] = [useSignal(installation) !== 'none', useStock()];
  if (installed && stocked) return 'This device is ready to play without a network.';
  if (installed || 'serviceWorker' in navigator) return 'This device does not have all of Parlor yet.';
  return 'This browser cannot keep Parlor: that needs HTTPS, and a window that is not private.';
}

export default function OfflineScreen(): ReactNode {
  const { waiting, noted, ofOthers } = useChanges();
  const online = useOnline();
  const safety = outlivesThePage()
    ? 'They are safe on this device, and are sent as soon as Parlor can be reached.'
    : 'This browser refuses to store them, so keep this page open until they are sent.';
  return (
    <>
      <PageHeader
        title={online ? 'Offline play' : 'You are offline'}
        subtitle={waiting.length === 0 && 'Nothing is waiting to be sent.'}
      />
      <div className={styles.panels}>
        <Entries title="To check" entries={noted} />
        <Entries title="Waiting to be sent" about={safety} entries={waiting} />
        {ofOthers.length > 0 && (
          <Panel>
            <h2>From an earlier session</h2>
            <p>
              {counted(ofOthers.length, 'change waits', 'changes wait')} for a player who is no longer signed
              in here, until they sign in again.
            </p>
            <div className={styles.choices}>
              <ButtonLink to="/sign-in">Sign in</ButtonLink>
              <Button
                variant="quiet"
                onClick={() => ofOthers.forEach(({ commandId }) => void dismiss(commandId))}
              >
                Discard
              </Button>
            </div>
          </Panel>
        )}
        <Panel>
          <h2>Without a network</h2>
          <p>
            <Readiness /> Practice battles are unrated and earn nothing. Packs and other players need the
            network.
          </p>
          <div className={styles.choices}>
            {PLACES.map(({ label, ...link }) => (
              <ButtonLink key={label} {...link}>
                {label}
              </ButtonLink>
            ))}
          </div>
        </Panel>
      </div>
    </>
  );
}
