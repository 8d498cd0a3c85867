import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';

const open = new Map<Socket, number>();
const closedBytes = new Map<number, number>();

const bytesOf = (socket: Socket): number => socket.bytesRead + socket.bytesWritten;

// Counted at the TCP sockets, so that every client library is measured alike, its HTTP included.
subscribe('net.client.socket', (message) => {
  const { socket } = message as { socket: Socket };
  socket.once('connect', () => {
    const port = socket.remotePort ?? 0;
    open.set(socket, port);
    socket.once('close', () => {
      closedBytes.set(port, (closedBytes.get(port) ?? 0) + bytesOf(socket));
      open.delete(socket);
    });
  });
});

/** The bytes that this process has sent to those ports and read from them. */
export function bytesExchanged(ports: readonly number[]): number {
  let bytes = ports.reduce((sum, port) => sum + (closedBytes.get(port) ?? 0), 0);
  for (const [socket, port] of open) if (ports.includes(port)) bytes += bytesOf(socket);
  return bytes;
}
