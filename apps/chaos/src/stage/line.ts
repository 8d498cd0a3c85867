import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** A TCP proxy on loopback that can be cut. With several ports behind it, connections take turns. */
export class Line {
  private readonly server = createServer({ noDelay: true }, (client) => this.join(client));
  private readonly upstreams = new Map<Socket, Socket>();
  private isCut = false;
  private turn = 0;

  private constructor(private readonly ports: readonly number[]) {}

  static async to(...urls: string[]): Promise<Line> {
    const line = new Line(urls.map((url) => Number(new URL(url).port)));
    await once(line.server.listen(0, LOOPBACK), 'listening');
    return line;
  }

  /** The same URL, by way of this line. */
  instead(url: string): string {
    return url.replace(`:${new URL(url).port}`, `:${(this.server.address() as AddressInfo).port}`);
  }

  /** Requests still arrive, but no answer comes back: the sender cannot know what took effect. */
  cut(): void {
    this.isCut = true;
    for (const upstream of this.upstreams.values()) upstream.unpipe().resume();
  }

  /** Resets the connections that were cut, and takes new ones. */
  mend(): void {
    this.isCut = false;
    for (const client of this.upstreams.keys()) client.resetAndDestroy();
  }

  close(): void {
    this.server.close();
    for (const client of this.upstreams.keys()) client.destroy();
  }

  private join(client: Socket): void {
    client.on('error', () => undefined);
    if (this.isCut) return void client.resetAndDestroy();
    const port = this.ports[this.turn++ % this.ports.length] ?? 0;
    const upstream = connect({ port, host: LOOPBACK, noDelay: true }).on('error', () => client.destroy());
    this.upstreams.set(client, upstream);
    client.once('close', () => {
      this.upstreams.delete(client);
      upstream.destroy();
    });
    client.pipe(upstream).pipe(client);
  }
}
