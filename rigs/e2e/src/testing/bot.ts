import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { BattleView } from '@parlor/card-rules';
import { eventually } from '@parlor/testbed';
import { type ClientOptions, WebSocket } from 'ws';

export const actionFrame = ({ id, version }: BattleView, action: unknown, commandId = randomUUID()) => ({
  type: 'action',
  battleId: id,
  commandId,
  expectedVersion: version,
  action,
});

/** A socket that uses no library of ours, and keeps every frame. */
class Bot {
  readonly frames: any[] = [];
  readonly closed: Promise<number>;
  private readonly taken = new Set<unknown>();

  constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => this.frames.push(JSON.parse(String(data))));
    socket.on('error', () => undefined);
    this.closed = new Promise((resolve) => socket.once('close', resolve));
  }

  send(frame: unknown) {
    this.socket.send(typeof frame === 'string' || Buffer.isBuffer(frame) ? frame : JSON.stringify(frame));
  }

  /** The first matching frame that no earlier call returned. */
  next(matches: (frame: any) => boolean) {
    return eventually(() => {
      const frame = this.frames.find((one) => !this.taken.has(one) && matches(one));
      if (!frame) throw new Error(`No such frame. The last: ${JSON.stringify(this.frames.slice(-3))}`);
      this.taken.add(frame);
      return frame;
    });
  }

  /** Sends a frame, and gives the view, error or other frame that answers it. */
  ask(frame: any) {
    const earlier = new Set(this.frames);
    this.send(frame);
    return this.next(
      (reply) =>
        !earlier.has(reply) &&
        reply.type !== 'news' &&
        (!frame.commandId || reply.commandId === frame.commandId),
    );
  }
}

/** Gives ways to open sockets, which are cut after each test. */
export function withBots() {
  const bots: Bot[] = [];
  afterEach(() => bots.splice(0).forEach(({ socket }) => socket.terminate()));

  async function connect(origin: string, options?: ClientOptions) {
    const bot = new Bot(new WebSocket(`${origin.replace('http', 'ws')}/api/v1/ws`, options));
    bots.push(bot);
    await once(bot.socket, 'open');
    return bot;
  }

  async function signIn({ origin, token }: { origin: string; token: string }) {
    const bot = await connect(origin);
    expect(await bot.ask({ type: 'auth', token })).toMatchObject({ type: 'ready' });
    return bot;
  }

  return { connect, signIn };
}
