import { randomUUID } from 'node:crypto';
import { createRequire } from 'node:module';
import type { Seat } from '@parlor/card-rules';
import type { Game } from 'boardgame.io';
import { ActivePlayers } from 'boardgame.io/dist/cjs/core.js';
import type * as Immer from 'immer';
import { afterMove, type Move, newTable, seenFrom, type Table } from '../../src/peers/table';

// The same build of Immer as boardgame.io's, or it could not unwrap the draft.
const { original } = createRequire(import.meta.url)('immer') as typeof Immer;

type State = Omit<Table, 'events'>;

const kept = ({ battle, version }: Table): State => ({ battle, version });

/** Secrets stay on the server through `playerView`, and moves that touch them are not run by the client. */
export const cardGame: Game<State> = {
  name: 'cards',
  minPlayers: 2,
  maxPlayers: 2,
  disableUndo: true,
  setup: () => kept(newTable(randomUUID())),
  // Our rules say whose turn it is.
  turn: { activePlayers: ActivePlayers.ALL },
  moves: {
    act: {
      client: false,
      move: ({ G, playerID }, move: Move) =>
        kept(afterMove({ ...(original(G) ?? G), events: [] }, Number(playerID) as Seat, move)),
    },
  },
  endIf: ({ G }) => G.battle.result,
  playerView: ({ G, playerID }) => playerID && seenFrom(G, Number(playerID) as Seat),
};
