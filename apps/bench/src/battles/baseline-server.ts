// The least that a durable server could do: our rules in memory, one INSERT a move, then a view for each seat.
import { randomBytes } from 'node:crypto';
import { CATALOG_VERSION, READY_DECKS, rulesFor } from '@parlor/card-catalog';
import {
  type Battle,
  type BattleCommand,
  decide,
  evolve,
  RULESET,
  type Seat,
  SEATS,
  viewFor,
} from '@parlor/card-rules';
import type { ClientFrame } from '@parlor/contracts';
import pg from 'pg';
import { type WebSocket, WebSocketServer } from 'ws';

type Frame = ClientFrame | { type: 'start'; battleId: string; players: string[] };

interface Table {
  readonly players: string[];
  readonly watchers: WebSocket[];
  battle: Battle | null;
  version: number;
}

const [port, connectionString] = process.argv.slice(2);
const pool = new pg.Pool({ connectionString, max: 10 });
const rules = rulesFor({ rulesetVersion: RULESET.version, catalogVersion: CATALOG_VERSION });
const tables = new Map<string, Table>();

function show({ battle, version, watchers }: Table, seat: Seat, commandId?: string): void {
  if (!battle) return;
  watchers[seat]?.send(
    JSON.stringify({ type: 'view', view: viewFor(battle, seat, rules, version), commandId }),
  );
}

async function commit(id: string, table: Table, command: BattleCommand): Promise<void> {
  const decision = decide(table.battle, command, rules);
  if (!decision.ok) throw new Error(decision.detail);
  const values = [id, table.version + 1, JSON.stringify(decision.events)];
  await pool.query({ name: 'move', text: 'INSERT INTO baseline_moves VALUES ($1, $2, $3)', values });
  table.battle = decision.events.reduce<Battle | null>(evolve, table.battle);
  table.version++;
}

async function start(id: string, players: string[]): Promise<void> {
  const table = { players, watchers: [], battle: null, version: 0 };
  const { cardIds } = READY_DECKS[0];
  tables.set(id, table);
  await commit(id, table, {
    type: 'start',
    id,
    seed: randomBytes(32).toString('hex'),
    decks: [cardIds, cardIds],
    catalogVersion: CATALOG_VERSION,
    customCards: [],
    turnSeconds: RULESET.clock.turnSeconds,
    now: Date.now(),
  });
}

function serve(socket: WebSocket): void {
  let player = '';
  socket.on('message', async (data) => {
    const frame = JSON.parse(String(data)) as Frame;
    if (frame.type === 'auth') {
      player = frame.token ?? '';
      return socket.send('{"type":"ready"}');
    }
    if (frame.type === 'start')
      return start(frame.battleId, frame.players).then(() => socket.send(frame.battleId));
    const table = 'battleId' in frame ? tables.get(frame.battleId) : undefined;
    const seat = SEATS.find((candidate) => table?.players[candidate] === player);
    if (!table || seat === undefined) return;
    if (frame.type === 'watch') {
      table.watchers[seat] = socket;
      show(table, seat);
    } else if (frame.type === 'action' && frame.expectedVersion === table.version) {
      await commit(frame.battleId, table, { type: 'act', seat, action: frame.action, now: Date.now() });
      for (const shown of SEATS) show(table, shown, shown === seat ? frame.commandId : undefined);
      if (table.battle?.result) tables.delete(frame.battleId);
    }
  });
}

await pool.query(
  'CREATE TABLE baseline_moves (battle uuid, version int, events json, PRIMARY KEY (battle, version))',
);
new WebSocketServer({ host: '127.0.0.1', port: Number(port) }, () => console.log('listening')).on(
  'connection',
  serve,
);
