import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { Daemon, freePort, type Server } from '@parlor/testbed';
import { WebSocket } from 'ws';
import type { Contender } from './contender';

export async function baselineContender(postgres: Server): Promise<Contender> {
  const port = await freePort();
  const script = fileURLToPath(new URL('baseline.mjs', import.meta.url));
  const args = [script, String(port), postgres.url];
  const daemon = await new Daemon({ command: process.execPath, args, ready: /listening/ }).start();
  const socketUrl = `ws://127.0.0.1:${port}`;
  const control = new WebSocket(socketUrl);
  await once(control, 'open');
  const starting = new Map<string, () => void>();
  control.on('message', (id) => {
    starting.get(String(id))?.();
    starting.delete(String(id));
  });
  return {
    name: 'bare ws + INSERT',
    socketUrl,
    processes: { server: [daemon.pid ?? 0], postgres: [postgres.daemon.pid ?? 0] },
    async enrol() {
      const playerId = randomUUID();
      return { playerId, token: playerId, deckId: null };
    },
    startBattle: (battleId, entrants) =>
      new Promise<void>((started) => {
        starting.set(battleId, started);
        control.send(
          JSON.stringify({ type: 'start', battleId, players: entrants.map(({ playerId }) => playerId) }),
        );
      }),
    settle: async () => undefined,
    async stop() {
      control.terminate();
      await daemon.stop();
    },
  };
}
