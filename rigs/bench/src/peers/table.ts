import { randomBytes } from 'node:crypto';
import { CATALOG_VERSION, READY_DECKS, rulesFor } from '@parlor/card-catalog';
import {
  type Action,
  type Battle,
  type BattleCommand,
  type BattleEvent,
  type BattleView,
  decide,
  evolve,
  RULESET,
  type Seat,
  viewFor,
} from '@parlor/card-rules';
import pg from 'pg';

/** As long as Parlor keeps its connections, so that nobody reconnects between rounds. */
export const KEPT_IDLE_MS = 60_000;

const rules = rulesFor({ rulesetVersion: RULESET.version, catalogVersion: CATALOG_VERSION });

/** Our card rules, as every peer runs them: a battle, and the events that last changed it. */
export interface Table {
  readonly battle: Battle;
  readonly version: number;
  readonly events: readonly BattleEvent[];
}

export interface Move {
  readonly action: Action;
  readonly expectedVersion: number;
}

function after(table: Table | null, command: BattleCommand): Table {
  const before = table?.battle ?? null;
  const decision = decide(before, command, rules);
  if (!decision.ok) throw new Error(decision.detail);
  const battle = decision.events.reduce<Battle | null>(evolve, before) as Battle;
  return { battle, version: (table?.version ?? 0) + 1, events: decision.events };
}

export const newTable = (id: string): Table =>
  after(null, {
    type: 'start',
    id,
    seed: randomBytes(32).toString('hex'),
    decks: [READY_DECKS[0].cardIds, READY_DECKS[0].cardIds],
    catalogVersion: CATALOG_VERSION,
    customCards: [],
    turnSeconds: RULESET.clock.turnSeconds,
    now: Date.now(),
  });

export function afterMove(table: Table, seat: Seat, { action, expectedVersion }: Move): Table {
  if (expectedVersion !== table.version) throw new Error('The battle has moved on.');
  return after(table, { type: 'act', seat, action, now: Date.now() });
}

export const seenFrom = ({ battle, version }: Omit<Table, 'events'>, seat: Seat): BattleView =>
  viewFor(battle, seat, rules, version);

export type Store = (table: Table) => Promise<unknown>;

/** One prepared INSERT a move. */
export async function insertingInto(connectionString: string | undefined, name: string): Promise<Store> {
  const pool = new pg.Pool({ connectionString, idleTimeoutMillis: KEPT_IDLE_MS });
  await pool.query(
    `CREATE TABLE ${name} (battle uuid, version int, events json, PRIMARY KEY (battle, version))`,
  );
  const text = `INSERT INTO ${name} VALUES ($1, $2, $3)`;
  return ({ battle, version, events }) =>
    pool.query({ name, text, values: [battle.id, version, JSON.stringify(events)] });
}
