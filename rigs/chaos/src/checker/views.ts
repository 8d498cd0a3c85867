import { isDeepStrictEqual } from 'node:util';
import { rulesFor } from '@parlor/card-catalog';
import {
  type Battle,
  type BattleView,
  type LogEntry,
  logFor,
  type PublicView,
  publicViewOf,
  type Seat,
  SEATS,
  THEMES,
  viewFor,
} from '@parlor/card-rules';
import { act, startBattle } from '@parlor/contracts';
import type { Told } from '../players/record';
import type { Evidence } from './evidence';
import { seatIn } from './history';

interface Update {
  readonly view?: BattleView | PublicView;
  readonly log?: readonly LogEntry[];
}

export const updateIn = ({ by, reply = {} }: Told): Update =>
  (by === act.name || by === startBattle.name
    ? { view: (reply as BattleView).id && reply }
    : reply) as Update;

const asSent = (value: unknown): unknown => JSON.parse(JSON.stringify(value));

/** Each view, whenever it was sent, is the one that the final log gives for its version. */
export function* nothingUndone({ record, battles }: Evidence): Generator<string> {
  for (const told of record) {
    const { view, log = [] } = updateIn(told);
    if (!view) continue;
    const history = battles.get(view.id);
    const [state, row] = [history?.states[view.version - 1], history?.rows[view.version - 1]];
    const seen = `${told.playerId} saw version ${view.version} of battle ${view.id}`;
    if (!history || !state || !row) {
      yield `${seen}, which the log does not reach.`;
      continue;
    }
    const seat = seatIn(history, told.playerId);
    const logged =
      seat === undefined
        ? publicViewOf(state, rulesFor(state), view.version)
        : viewFor(state, seat, rulesFor(state), view.version);
    // A spectator's entries may span several versions.
    const entries = seat === undefined || log.length === 0 ? log : logFor(row.events, seat);
    if (!isDeepStrictEqual(asSent([view, log]), asSent([logged, entries])))
      yield `${seen}, and the log has another.`;
  }
}

/** Worked out from where the cards lie, so that it would catch a fault in `viewFor` too. */
function secretsFrom(reader: Seat | undefined, { players, shuffle }: Battle): string[] {
  const hidden = SEATS.flatMap((seat) => [
    ...players[seat].deck,
    ...(seat === reader ? [] : players[seat].hand),
  ]);
  const open = SEATS.flatMap((seat) => {
    const { hand, inPlay, playedThisTurn, discardPile } = players[seat];
    return [...(seat === reader ? hand : []), ...inPlay, ...playedThisTurn, ...discardPile];
  });
  const innocent = new Set<string>([...open.map(({ cardId }) => cardId), ...THEMES]);
  return [
    shuffle.seed,
    ...hidden.map(({ instanceId }) => instanceId),
    ...hidden.flatMap(({ cardId }) => (innocent.has(cardId) ? [] : [`"${cardId}"`])),
  ];
}

/** The battle and the version that a view shows, or that a refused move was made at. */
function momentOf(told: Told): { id?: string | undefined; version?: number | undefined } {
  const { id, battleId = id, expectedVersion } = Object(told.asked) as Record<string, never>;
  return updateIn(told).view ?? { id: battleId, version: expectedVersion };
}

export function* nothingHiddenSeen({ record, battles }: Evidence): Generator<string> {
  for (const told of record) {
    const { id = '', version = 0 } = momentOf(told);
    const history = battles.get(id);
    const state = history?.states[version - 1];
    if (!history || state?.status !== 'active') continue;
    const text = JSON.stringify(told.reply ?? told.refusal);
    const leaked = secretsFrom(seatIn(history, told.playerId), state).filter((secret) =>
      text.includes(secret),
    );
    if (leaked.length > 0) yield `${told.playerId} saw ${leaked.join(', ')} at version ${version} of ${id}.`;
  }
}
