import { Agent, request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { API_PREFIX, SOCKET_PATH } from '@parlor/contracts';
import { WebSocket } from 'ws';

const FRAME_GAP_MS = 40;
const RECONNECT_MS = 10;

/** One player at one address, who repeats things without a pause and ignores every refusal. */
export class Flooder {
  /** Replies and frames, to show that the flood reached the server. */
  readonly answers = { served: 0, refused: 0 };
  private readonly agent = new Agent({ keepAlive: true });
  private readonly sockets = new Set<WebSocket>();
  private readonly headers: Record<string, string>;
  private isRunning = true;

  constructor(
    private readonly origin: string,
    private readonly token: string,
    address: string,
  ) {
    this.headers = { 'x-forwarded-for': address };
  }

  repeat(atOnce: number, step: () => Promise<unknown>): void {
    const loop = async (): Promise<void> => {
      while (this.isRunning) await step();
    };
    for (let started = 0; started < atOnce; started++) void loop();
  }

  /** Gives the reply, or nothing if it was refused or cut off. */
  async call<Reply>(method: string, path: string, body?: object): Promise<Reply | undefined> {
    const headers = { authorization: `Bearer ${this.token}`, 'content-type': 'application/json' };
    const reply = await this.send(method, API_PREFIX + path, headers, body && JSON.stringify(body));
    return reply && (JSON.parse(reply.toString()) as Reply);
  }

  /** As a visitor who is not signed in. The reply is compressed by the server, and left so. */
  fetch(path: string, { signedIn = false } = {}): Promise<unknown> {
    const headers = { 'accept-encoding': 'br', ...(signedIn && { authorization: `Bearer ${this.token}` }) };
    return this.send('GET', path, headers);
  }

  /** Sends these frames again and again, until the server closes the socket. */
  async chatter(frames: object[]): Promise<void> {
    const socket = new WebSocket(this.origin.replace('http', 'ws') + SOCKET_PATH, { headers: this.headers });
    let timer: NodeJS.Timeout | undefined;
    this.sockets.add(socket);
    socket.on('error', () => undefined);
    socket.on('open', () => socket.send(JSON.stringify({ type: 'auth', token: this.token })));
    socket.on('message', (data: Buffer) => this.count(!data.includes('"type":"error"')));
    socket.once('message', () => {
      timer = setInterval(() => frames.forEach((frame) => socket.send(JSON.stringify(frame))), FRAME_GAP_MS);
    });
    await new Promise((closed) => socket.once('close', closed));
    clearInterval(timer);
    this.sockets.delete(socket);
    await sleep(RECONNECT_MS);
  }

  stop(): void {
    this.isRunning = false;
    this.agent.destroy();
    for (const socket of this.sockets) socket.terminate();
  }

  private send(method: string, path: string, headers: object, body?: string): Promise<Buffer | undefined> {
    return new Promise((resolve) => {
      if (!this.isRunning) return resolve(undefined);
      const options = { method, agent: this.agent, headers: { ...this.headers, ...headers } };
      request(this.origin + path, options, (response) => {
        const isServed = response.statusCode !== 429 && response.statusCode !== 503;
        this.count(isServed);
        const isGood = Number(response.statusCode) < 300;
        response.toArray().then(
          (chunks: Buffer[]) => resolve(isGood ? Buffer.concat(chunks) : undefined),
          () => resolve(undefined),
        );
      })
        .on('error', () => resolve(undefined))
        .end(body);
    });
  }

  private count(isServed: boolean): void {
    this.answers[isServed ? 'served' : 'refused']++;
  }
}
