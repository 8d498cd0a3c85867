import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import { text } from 'node:stream/consumers';
import { relayUpgrade } from './relay-upgrade';

/**
 * The only way from a browser to Parlor. Cutting it stops a service worker's requests too, which
 * Playwright's own offline mode does not promise.
 */
export async function startCable(to: string) {
  const open = new Set<Socket>();
  const writes: string[] = [];
  let [isCut, isNextRelease] = [false, false];
  let lastRequest: RegExp | undefined;

  function cut() {
    isCut = true;
    open.forEach((socket) => socket.destroy());
  }

  function forward(incoming: IncomingMessage, outgoing: ServerResponse) {
    const { method, url = '' } = incoming;
    if (isNextRelease && /^\/assets\/(?!next\/)/.test(url)) return void outgoing.writeHead(404).end();
    if (method !== 'GET') writes.push(`${method} ${url.replace('/api/v1', '')}`);
    const renames = isNextRelease && !/^\/api\/|\.(woff2|png)$/.test(url);
    const { 'if-none-match': _tag, 'if-modified-since': _date, ...unconditional } = incoming.headers;
    const headers = {
      ...unconditional,
      connection: 'close',
      ...(renames && { 'accept-encoding': 'identity' }),
    };
    const forwarded = request(
      to + url.replace('/assets/next/', '/assets/'),
      { method, headers },
      (answer) => {
        if (lastRequest?.test(`${method} ${url}`)) {
          lastRequest = undefined;
          answer.resume();
          return cut();
        }
        const { 'content-length': _length, connection: _close, ...passed } = answer.headers;
        outgoing.writeHead(answer.statusCode!, passed);
        if (renames)
          void text(answer).then((body) => outgoing.end(body.replaceAll('assets/', 'assets/next/')));
        else answer.pipe(outgoing);
      },
    );
    incoming.pipe(forwarded.on('error', () => outgoing.destroy()));
  }

  const server = createServer(forward);
  server.on('connection', (socket) => {
    if (isCut) socket.destroy();
    else open.add(socket.once('close', () => open.delete(socket)));
  });
  server.on('upgrade', (incoming, client) => relayUpgrade(incoming, client, new URL(to)));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    /** Every request but a GET that reached Parlor, such as `POST /decks`. */
    writes,
    cut,
    isCut: () => isCut,
    mend: () => void (isCut = false),
    /** Parlor carries out the next such request, and the cable is cut before its reply. */
    cutAfter: (pattern: RegExp) => void (lastRequest = pattern),
    /** As after an upgrade: every asset has a new name, and the old ones are gone. */
    release: () => void (isNextRelease = true),
    stop() {
      server.close();
      cut();
    },
  };
}

export type Cable = Awaited<ReturnType<typeof startCable>>;
