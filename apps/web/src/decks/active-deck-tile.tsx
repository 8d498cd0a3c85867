import { Select } from '@parlor/ui';
import { Layers } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { HubTile } from '../hub/hub-tile';
import tile from '../hub/hub-tile.module.css';
import styles from './active-deck-tile.module.css';
import { useActivateDeck, useDecks } from './use-decks';

export default function ActiveDeckTile(): ReactNode {
  const playable = useDecks().data?.filter((deck) => deck.playable);
  const activate = useActivateDeck();
  const active = playable?.find((deck) => deck.active);
  if (!playable || !active) {
    return (
      <HubTile to="/decks" icon={Layers} title="Decks">
        Start with a ready deck for each way to win, or build your own.
      </HubTile>
    );
  }
  return (
    <section className={tile.tile}>
      <span className={tile.emblem}>
        <Layers size={22} strokeWidth={1.8} aria-hidden />
      </span>
      <div className={tile.words}>
        <div className={styles.heading}>
          <h2>Your deck</h2>
          <Link to={`/decks/${active.id}`} aria-label={`Edit ${active.name}`}>
            Edit
          </Link>
        </div>
        <Select
          label="Active deck"
          hideLabel
          value={activate.isPending ? activate.variables.id : active.id}
          onChange={({ target }) => activate.mutate(playable[target.selectedIndex] ?? active)}
        >
          {playable.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </Select>
      </div>
    </section>
  );
}
