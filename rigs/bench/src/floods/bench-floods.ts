import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { ParlorApi } from '@parlor/client';
import { act, getBattle } from '@parlor/contracts';
import { startCluster } from '@parlor/testbed';
import type { Contender, Entrant } from '../battles/contender';
import { parlorContender, PATIENT } from '../battles/parlor-contender';
import { median, reportTarget, rounded } from '../figures';
import { Load, type Round } from '../load/load';
import { rivalOf } from '../load/rival';
import type { Flooder } from './flooder';
import type { Order } from './flooder.worker';
import { FLOODS } from './floods';

/** So many that each bystander is far within their own budget. */
const BYSTANDERS = { battles: 15, movesASecond: 150 };
const [ROUNDS, SECONDS, WARM_UP_SECONDS] = [3, 4, 10];
const TARGET_RATIO = 2;

let addresses = 0;
const newAddress = (): string => `198.51.100.${++addresses}`;

const serversCpu = ({ cpuAMove }: Round): number => Object.values(cpuAMove).reduce((sum, time) => sum + time);

/** Nobody plays a card, so it lasts until the last round. */
async function playLongBattle(
  origin: string,
  contender: Contender,
): Promise<{ id: string; player: Entrant }> {
  const [id, pair] = [randomUUID(), await Promise.all([contender.enrol(), contender.enrol()])];
  await contender.startBattle(id, pair);
  for (;;) {
    for (const { token } of pair) {
      const api = new ParlorApi({ origin, token });
      let view = await api.call(getBattle, { id });
      if (view.status === 'ended') return { id, player: pair[0] };
      while (view.status === 'active' && view.currentSeat === view.seat) {
        const action = view.legalActions.find(({ type }) => type === 'discardCard') ?? { type: 'endTurn' };
        view = await api.call(act, { id, expectedVersion: view.version, action });
      }
    }
  }
}

async function measure(origin: string, contender: Contender, flooder: Worker): Promise<void> {
  const long = await playLongBattle(origin, contender);
  const enrol = async (): Promise<Entrant> => ({ ...(await contender.enrol()), address: newAddress() });
  const load = await new Load(rivalOf({ ...contender, enrol })).seat(BYSTANDERS.battles);
  const play = (): Promise<Round> => load.atRate(BYSTANDERS.movesASecond, SECONDS);
  await load.atRate(BYSTANDERS.movesASecond, WARM_UP_SECONDS);

  const quiet: Round[] = [];
  const results = FLOODS.map((flood) => ({ flood, rounds: [] as Round[], served: 0, refused: 0 }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, result] of results.entries()) {
      if (index % 3 === 0) quiet.push(await play());
      // A budget that is still full allows the most.
      const { token } = result.flood.needsSeat ? long.player : await contender.enrol();
      const order: Order = {
        flood: result.flood.name,
        origin,
        token,
        address: newAddress(),
        longBattleId: long.id,
      };
      flooder.postMessage(order);
      result.rounds.push(await play());
      flooder.postMessage('stop');
      const [{ served, refused }] = (await once(flooder, 'message')) as [Flooder['answers']];
      result.served += served;
      result.refused += refused;
    }
  }
  load.leave();

  const rows = results.map(({ flood, rounds, served, refused }) => {
    if (served === 0) throw new Error(`Nothing of the flood of ${flood.name} was served.`);
    const ratioOf = (figure: (round: Round) => number): number =>
      rounded(median(rounds.map(figure)) / median(quiet.map(figure)), 2);
    return {
      flood: flood.name,
      served,
      refused,
      'CPU ×': ratioOf(serversCpu),
      'p99 ×': ratioOf(({ p99 }) => p99),
    };
  });
  console.log(`Quiet p99s: ${quiet.map(({ p99 }) => rounded(p99, 1)).join(', ')} ms`);
  console.table(rows);
  const worst = Math.max(...rows.map((row) => row['p99 ×']));
  reportTarget(`At worst ${worst}× the quiet p99`, `within ${TARGET_RATIO}×`, worst <= TARGET_RATIO);
}

/** How much longer bystanders' moves take while one player floods the cluster, with the limits on. */
export async function benchFloods(): Promise<void> {
  const cluster = await startCluster({ settings: { ...PATIENT, RATE_LIMITS: 'on', PROXY_HOPS: '1' } });
  try {
    const contender = await parlorContender(cluster);
    const flooder = new Worker('./dist/bench/flooder.mjs');
    await measure(cluster.origin, contender, flooder).finally(() =>
      Promise.all([flooder.terminate(), contender.stop()]),
    );
  } finally {
    await cluster.stop();
  }
}
