import { randomUUID } from 'node:crypto';
import type { BattleView } from '@parlor/card-rules';
import { API_PREFIX } from '@parlor/contracts';
import type { Flooder } from './flooder';

const AT_ONCE = 60;

export interface Flood {
  readonly name: string;
  /** It is run by a player of the long battle, and not by a new guest. */
  readonly needsSeat?: true;
  start(flooder: Flooder, longBattleId: string): void;
}

/** Ends each turn at once, so that the AI does all the thinking. */
async function keepTheAiBusy(flooder: Flooder): Promise<void> {
  let view = await flooder.call<BattleView>('POST', '/battles', { opponent: { ai: 'enlightened' } });
  while (view?.status === 'active') {
    const { id, version, seat, currentSeat } = view;
    const move = { expectedVersion: version, action: { type: 'endTurn' } };
    if (seat === currentSeat) await flooder.call('POST', `/battles/${id}/actions`, move);
    view = await flooder.call<BattleView>('GET', `/battles/${id}`);
  }
}

export const FLOODS: Flood[] = [
  {
    name: 'spectate and unwatch',
    start: (flooder, battleId) =>
      flooder.repeat(AT_ONCE, () =>
        flooder.chatter(['spectate', 'unwatch'].map((type) => ({ type, battleId }))),
      ),
  },
  {
    name: 'replays and their previews',
    start(flooder, id) {
      flooder.repeat(AT_ONCE / 2, () =>
        flooder.fetch(`${API_PREFIX}/battles/${id}/replay`, { signedIn: true }),
      );
      flooder.repeat(AT_ONCE / 2, () => flooder.fetch(`/replays/${id}`));
    },
  },
  {
    name: 'reviews and past views',
    needsSeat: true,
    start(flooder, id) {
      // As many as the budget lets wait, or the first kind would crowd out the second.
      for (const [path, atOnce] of [
        ['review', 2],
        ['updates?limit=100', 20],
      ] as const)
        flooder.repeat(atOnce, () =>
          flooder.fetch(`${API_PREFIX}/battles/${id}/${path}`, { signedIn: true }),
        );
    },
  },
  { name: 'Enlightened battles', start: (flooder) => flooder.repeat(20, () => keepTheAiBusy(flooder)) },
  {
    name: 'passwords',
    start: (flooder) =>
      flooder.repeat(AT_ONCE, () =>
        flooder.call('POST', '/auth/sign-in', { name: randomUUID().slice(0, 8), password: 'a guess' }),
      ),
  },
  {
    name: 'pages and the API document',
    start(flooder) {
      flooder.repeat(AT_ONCE, () => flooder.fetch('/'));
      flooder.repeat(2, () => flooder.fetch(`${API_PREFIX}/openapi.json`));
    },
  },
];
