import type { IncomingMessage } from 'node:http';
import { connect } from 'node:net';
import { type Duplex, pipeline } from 'node:stream';

/** Passes a WebSocket's handshake, and all that follows, on to a gateway on this machine. */
export function relayUpgrade({ url, headers }: IncomingMessage, client: Duplex, to: URL) {
  const gateway = connect(Number(to.port), '127.0.0.1');
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  gateway.write(`GET ${url} HTTP/1.1\r\n${lines.join('')}\r\n`);
  pipeline(client, gateway, client, () => undefined);
}
