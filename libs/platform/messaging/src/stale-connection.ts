import type { Socket } from 'node:net';
import type { ConnectionOptions, NatsConnection } from 'nats';

/** A connection that has gone silent is left after six to eight seconds. */
export const PINGS: ConnectionOptions = { pingInterval: 2000, maxPingOut: 3 };

/**
 * Before it leaves a stale connection, the client waits until all that it wrote has been sent. On a silent
 * one with a full buffer that takes many minutes, and it has no option against it.
 */
export function abandonUnsent(nats: NatsConnection): void {
  const { socket } = (nats as unknown as { protocol: { transport: { socket?: Socket } } }).protocol.transport;
  if (socket?.writableLength) socket.destroy();
}
