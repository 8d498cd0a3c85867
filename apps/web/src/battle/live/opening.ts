import type { BattleView } from '@parlor/card-rules';
import { type BattleUpdate, listBattleUpdates } from '@parlor/contracts';
import { api } from '../../server';

type Listener = (update: BattleUpdate) => void;

const missedTheOpening = ({ status, turn, seat, version, you }: BattleView): boolean =>
  status === 'active' && turn === 1 && seat === 1 && version > 1 && !you.lastPlayed && !you.discardedThisTurn;

/** An AI that moves first has done so before the page is watching. This puts those moves ahead of the rest. */
export function afterTheOpening(hear: Listener): Listener {
  let caughtUp: Promise<unknown> | undefined;
  const replay = async ({ id, version }: BattleView): Promise<void> => {
    const { items } = await api.call(listBattleUpdates, { id });
    items.filter(({ view }) => view.version <= version).forEach(hear);
  };
  return (update) => {
    // Without the opening the battle still plays, and its log tells what happened.
    caughtUp ??= missedTheOpening(update.view)
      ? replay(update.view).catch(() => undefined)
      : Promise.resolve();
    void caughtUp.then(() => hear(update));
  };
}
