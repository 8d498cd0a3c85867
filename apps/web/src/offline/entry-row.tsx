import { writeDeckLink } from '@parlor/card-decks';
import { Badge, Button, ButtonLink, counted } from '@parlor/ui';
import type { ReactNode } from 'react';
import { dateAndTime } from '../dates';
import type { Change, Entry } from './changes/change';
import { dismiss, tryAgain } from './changes/queue';
import styles from './offline-screen.module.css';

function inWords(change: Change): string {
  switch (change.kind) {
    case 'clear':
      return `Cleared “${change.name}” in ${counted(change.moves.length, 'move')}`;
    case 'saveDeck':
      return `${change.revision === 0 ? 'Made' : 'Edited'} “${change.name}”, ${counted(change.cardIds.length, 'card')}`;
    case 'deleteDeck':
      return `Deleted “${change.name}”`;
    case 'activateDeck':
      return `Made “${change.name}” the active deck`;
    case 'settings':
      return 'Changed settings';
  }
}

function Choices({ entry }: { entry: Entry }): ReactNode {
  const { change, commandId, outcome } = entry;
  const refused = outcome?.kind === 'refused';
  // A deletion is refused for an old revision, which a second try would only name again.
  const canRetry = refused && change.kind !== 'deleteDeck';
  return (
    <div className={styles.choices}>
      {canRetry && <Button onClick={() => void tryAgain(entry)}>Try again</Button>}
      {refused && change.kind === 'saveDeck' && (
        <ButtonLink to={`/decks/shared?${writeDeckLink(change)}`}>Open this version</ButtonLink>
      )}
      {!canRetry && <ButtonLink to="/decks">See your decks</ButtonLink>}
      <Button variant="quiet" onClick={() => void dismiss(commandId)}>
        {refused ? 'Discard' : 'Dismiss'}
      </Button>
    </div>
  );
}

export function EntryRow({ entry }: { entry: Entry }): ReactNode {
  const { change, at, outcome } = entry;
  return (
    <li>
      <p className={styles.what}>
        <b>{inWords(change)}</b>
        {outcome?.kind === 'refused' && <Badge tone="danger">Refused</Badge>}
        {outcome?.kind === 'savedAsNew' && <Badge tone="good">Saved as a new deck</Badge>}
        <small>{dateAndTime(at)}</small>
      </p>
      {outcome && <p>{outcome.detail}</p>}
      {outcome && <Choices entry={entry} />}
    </li>
  );
}
