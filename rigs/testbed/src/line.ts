import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';
/** About when keep-alives would tell a server that its client is gone. */
const SERVER_NOTICES_MS = 30_000;

const portOf = (url: string): number => Number(new URL(url).port);

/** A TCP proxy on loopback that can be cut or silenced. With several ports behind it, connections take turns. */
export class Line {
  private readonly server = createServer({ noDelay: true }, (client) => this.join(client));
  private readonly upstreams = new Map<Socket, Socket>();
  private readonly silenced = new Set<Socket>();
  private state: 'up' | 'cut' | 'silent' = 'up';
  private turn = 0;

  private constructor(private ports: readonly number[]) {}

  static async to(...urls: string[]): Promise<Line> {
    const line = new Line(urls.map(portOf));
    await once(line.server.listen(0, LOOPBACK), 'listening');
    return line;
  }

  /** The same URL, by way of this line. */
  instead(url: string): string {
    return url.replace(`:${new URL(url).port}`, `:${(this.server.address() as AddressInfo).port}`);
  }

  /** Requests still arrive, but no answer comes back: the sender cannot know what took effect. */
  cut(): void {
    this.state = 'cut';
    for (const upstream of this.upstreams.values()) upstream.unpipe().resume();
  }

  /** No byte passes either way, and neither end is told. These connections never work again. */
  silence(serverNoticesMs = SERVER_NOTICES_MS): void {
    this.state = 'silent';
    for (const [client, upstream] of this.upstreams) {
      for (const end of [client, upstream]) this.silenced.add(end.unpipe().pause());
      setTimeout(() => upstream.destroy(), serverNoticesMs).unref();
    }
    this.upstreams.clear();
  }

  /** Takes new connections again, and resets any that were cut. */
  mend(): void {
    this.state = 'up';
    for (const client of this.upstreams.keys()) client.resetAndDestroy();
  }

  /** New connections go to another server, as when a name is pointed at it. */
  leadTo(url: string): void {
    this.ports = [portOf(url)];
  }

  close(): void {
    this.server.close();
    for (const socket of [...this.upstreams.keys(), ...this.silenced]) socket.destroy();
  }

  private join(client: Socket): void {
    client.on('error', () => undefined);
    if (this.state === 'cut') return void client.resetAndDestroy();
    if (this.state === 'silent') return void this.silenced.add(client);
    const port = this.ports[this.turn++ % this.ports.length] ?? 0;
    const upstream = connect({ port, host: LOOPBACK, noDelay: true }).on('error', () => {
      if (!this.silenced.has(client)) client.destroy();
    });
    this.upstreams.set(client, upstream);
    client.once('close', () => {
      if (this.upstreams.delete(client)) upstream.destroy();
    });
    client.pipe(upstream).pipe(client);
  }
}
