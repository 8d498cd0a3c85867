import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';
import { Peer } from './peer';

const MB = 1024 * 1024;
const FRAME = Buffer.alloc(64 * 1024, 'x');
/** Far more than the system's own buffers take. */
const FRAMES = (32 * MB) / FRAME.length;

describe('a peer', () => {
  let server: WebSocketServer;
  let client: WebSocket;
  let socket: WebSocket;
  beforeEach(async () => {
    server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    await once(server, 'listening');
    client = new WebSocket(`ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
    [[socket]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
  });
  afterEach(() => {
    client.terminate();
    server.close();
  });

  it('is cut off at the first frame after 1 MB is left unread', async () => {
    const peer = new Peer(socket);
    client.pause();
    let unread = 0;
    for (let sent = 0; sent < FRAMES && peer.isOpen; sent++) {
      unread = socket.bufferedAmount;
      peer.write(FRAME);
    }
    expect(peer.isOpen).toBe(false);
    expect(unread).toBeGreaterThan(MB);
    expect(unread).toBeLessThan(MB + 2 * FRAME.length);
    // The client never reads again, so this shows that no farewell is waited for.
    await once(socket, 'close');
  });

  it('keeps only its own bytes of a frame that has to wait', () => {
    const send = jest.fn();
    const read = Buffer.from('{"a":"é"} and the messages of others');
    new Peer({ OPEN: 1, readyState: 1, bufferedAmount: 1, send } as never).write(read.subarray(0, 10));
    read.fill(0);
    expect(String(send.mock.calls[0][0])).toBe('{"a":"é"}');
  });

  it('is sent any amount while it keeps up', async () => {
    const peer = new Peer(socket);
    for (let sent = 0; sent < FRAMES && peer.isOpen; sent++) {
      peer.write(FRAME);
      await once(client, 'message');
    }
    expect(peer.isOpen).toBe(true);
  });
});
