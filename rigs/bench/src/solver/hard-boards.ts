import { ParlorApi } from '@parlor/client';
import { Problem, publishLevel } from '@parlor/contracts';
import type { Disturbance } from '../battles/disturbance';
import { TOO_LARGE } from './too-large';

async function spendTheBudget(api: ParlorApi): Promise<void> {
  const outcome = await api
    .call(publishLevel, { level: TOO_LARGE, title: 'Too hard' })
    .catch((error: unknown) => error);
  if (outcome instanceof Problem && outcome.code === 'too_large_to_decide') return;
  throw new Error(`The board did not use up the solver's budget: ${JSON.stringify(outcome)}`);
}

/** Two players who keep publishing a board that the server's solver gives up on. */
export const hardBoards: Disturbance = {
  name: 'hard boards',
  pairs: 1,
  async during(origin, players, measure) {
    let running = true;
    const publishing = players.map(async ({ entrant: { token } }) => {
      while (running) await spendTheBudget(new ParlorApi({ origin, token }));
    });
    const [waits] = await Promise.all([measure().finally(() => (running = false)), ...publishing]);
    return waits;
  },
};
