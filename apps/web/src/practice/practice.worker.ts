import type { Action } from '@parlor/card-rules';
import { keep, readKept } from '../device/database';
import { Referee, type Setup } from './referee';

const KEY = 'player.v1.practice';

export type Request = { readonly setup: Setup } | { readonly action: Action };
export type Reply = Pick<Referee['standing'], 'updates'> | { readonly refusal: string };

let referee: Referee;

/** A move is on the device before it is shown, so a reload resumes the battle. */
async function answer(request: Request): Promise<Reply> {
  if ('setup' in request) referee = Referee.open(request.setup, await readKept(KEY));
  else referee.act(request.action);
  const { record, updates } = referee.standing;
  await keep(KEY, record);
  return { updates };
}

addEventListener('message', ({ data }: MessageEvent<Request>) => {
  answer(data).then(postMessage, (error: Error) => postMessage({ refusal: error.message }));
});
