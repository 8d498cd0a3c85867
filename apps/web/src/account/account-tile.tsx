import { KeyRound, ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { HubTile } from '../hub/hub-tile';
import { useMe } from './use-me';

export default function AccountTile(): ReactNode {
  const me = useMe().data;
  if (me === null) {
    return (
      <HubTile to="/sign-in" icon={KeyRound} title="Played before?">
        Sign in to find your cards and decks.
      </HubTile>
    );
  }
  if (me?.name !== null) return null;
  return (
    <HubTile to="/sign-up" icon={ShieldCheck} title="Keep your progress">
      Add a name and a password, and play on any device.
    </HubTile>
  );
}
