import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { bestAction } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import { type Connection, LiveConnection } from '@parlor/client';
import { type BattleUpdate, getBattleLog, startBattle } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { WebSocket } from 'ws';
import type { Player } from './players';

const LONG_ENOUGH_FOR_A_RESTART_MS = 150_000;

interface Habits {
  readonly clock?: boolean;
  /** About how long it thinks before a move, until it is tired. */
  readonly thinkMs?: number;
  /** The one battle that it plays, instead of many against the AI. */
  readonly battleId?: string;
}

/** Plays battle after battle over the real client, and remembers each move that Parlor confirmed. */
class TirelessPlayer {
  readonly confirmed: BattleUpdate[] = [];
  readonly connections: Connection[] = [];
  private readonly live: LiveConnection;
  private readonly playing: Promise<void>;
  private tired = false;
  private failure: unknown;

  constructor(
    private readonly player: Player,
    socketOrigin = player.origin,
    private readonly habits: Habits = {},
  ) {
    const onConnection = (connection: Connection) => this.connections.push(connection);
    this.live = new LiveConnection({ origin: socketOrigin, token: player.token, WebSocket, onConnection });
    this.playing = this.play().catch((error) => void (this.failure = error));
  }

  async makesMoves(count: number) {
    const target = this.confirmed.length + count;
    await eventually(
      () => this.failure ?? expect(this.confirmed.length).toBeGreaterThanOrEqual(target),
      LONG_ENOUGH_FOR_A_RESTART_MS,
    );
    expect(this.failure).toBeUndefined();
  }

  /** Plays the battle in hand to its end, then finds every confirmed move in the log, as it was confirmed. */
  async findsNothingLost() {
    this.tired = true;
    await this.playing;
    expect(this.failure).toBeUndefined();
    for (const id of new Set(this.confirmed.map(({ view }) => view.id))) {
      const { items } = await eventually(() => this.player.call(getBattleLog, { id }));
      const moves = this.confirmed.filter(({ view }) => view.id === id);
      expect(moves.map(({ view }) => items[view.version - 1])).toEqual(
        moves.map(({ view, log }) => ({ version: view.version, entries: log })),
      );
      expect(items.at(-1)!.entries.at(-1)).toMatchObject({
        type: 'battleEnded',
        result: { by: expect.not.stringMatching(/timeout|surrender|abort/) },
      });
    }
  }

  leave() {
    this.tired = true;
    this.live.close();
  }

  private async play() {
    const { clock = false, battleId } = this.habits;
    if (battleId) return this.playToEnd(battleId);
    while (!this.tired) {
      const input = { opponent: { ai: 'novice' as const }, clock, commandId: randomUUID() };
      const start = async () => (this.tired ? undefined : this.player.call(startBattle, input));
      const started = await eventually(start, LONG_ENOUGH_FOR_A_RESTART_MS);
      if (started) await this.playToEnd(started.id);
    }
  }

  private playToEnd(id: string) {
    return new Promise<void>((ended, failed) => {
      const stop = this.live.watch(
        id,
        async ({ view }) => {
          if (view.status === 'ended') return ended(stop());
          if (view.currentSeat !== view.seat) return;
          const { thinkMs } = this.habits;
          if (thinkMs && !this.tired) await sleep(thinkMs * (0.5 + Math.random()));
          const move = this.live.act(id, view.version, bestAction(view, rulesFor(view)));
          move.then((update) => this.confirmed.push(update), failed);
        },
        failed,
      );
    });
  }
}

/** Gives a way to seat such players, who leave after each test. */
export function withTirelessPlayers() {
  const seated: TirelessPlayer[] = [];
  afterEach(() => seated.splice(0).forEach((player) => player.leave()));
  return (player: Player, socketOrigin?: string, habits?: Habits) =>
    seated[seated.push(new TirelessPlayer(player, socketOrigin, habits)) - 1]!;
}
