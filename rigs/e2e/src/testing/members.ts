import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { ParlorApi } from '@parlor/client';
import { type ServerFrame, signIn, signUp, SOCKET_PATH } from '@parlor/contracts';
import { WebSocket } from 'ws';
import { newGuest, Player } from './players';

export const PASSWORD = 'a lantern in the rain';

export const uniqueName = (start = 'Ada') => `${start} ${randomUUID().slice(0, 8)}`;

export async function newMember(parlor: { origin: string }, name = uniqueName()) {
  const player = await newGuest(parlor);
  const { recoveryCode } = await player.call(signUp, { name, password: PASSWORD });
  return { player, name, recoveryCode };
}

export async function anotherDevice({ origin }: { origin: string }, name: string, password = PASSWORD) {
  const { token, player } = await new ParlorApi({ origin }).call(signIn, { name, password });
  return new Player(origin, token, player.id);
}

/** Resolves at the server's first frame. `lastWords` is its last one before it closes the socket. */
export async function holdSocket({ origin, token }: { origin: string; token: string }) {
  const socket = new WebSocket(origin.replace('http', 'ws') + SOCKET_PATH);
  const frames: ServerFrame[] = [];
  socket.on('message', (data) => frames.push(JSON.parse(String(data))));
  const lastWords = once(socket, 'close').then(() => frames.at(-1));
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'auth', token }));
  await once(socket, 'message');
  return { socket, frames, lastWords };
}
