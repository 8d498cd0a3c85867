import type { BattlePatch } from '@parlor/contracts';

// A socket's `patch` frame is written once, by `battles`, and a gateway passes its bytes on as they are.

const opening = (commandId?: string): string =>
  commandId ? `{"type":"patch","commandId":"${commandId}"` : '{"type":"patch"';

export const patchFrame = ({ patch, log }: BattlePatch, tag: number, commandId?: string): string =>
  `${opening(commandId)},"patch":${JSON.stringify(patch)},"log":${JSON.stringify(log)},"tag":${tag}}`;

/** For the mover's other sockets, which sent no such command. */
export const withoutCommandId = (frame: Buffer, commandId: string): Buffer =>
  Buffer.concat([Buffer.from(opening()), frame.subarray(opening(commandId).length)]);
