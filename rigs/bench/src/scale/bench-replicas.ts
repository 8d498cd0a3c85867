import { median, reportTarget, rounded } from '../figures';
import type { Load, LoadOptions, Round } from '../load/load';
import { withParlor } from '../load/with-parlor';
import { cpuByProcess } from '../peers/report';
import { total } from '../process-usage';

const REPLICAS = 4;
const MAX_RATIO = 1.3;

/** On few cores, a start among so many battles can outlast its call. A matchmaker would send it again. */
const RETRIES = { mayBeShed: true };

const costOf = (rounds: readonly Round[]): number => median(rounds.map(({ cpuAMove }) => total(cpuAMove)));

async function compare(loads: Record<string, Load>, { seconds, rounds }: LoadOptions): Promise<void> {
  const all = Object.entries(loads).map(([name, load]) => ({ name, load, rounds: [] as Round[] }));
  for (let turn = 0; turn < rounds; turn++)
    for (const one of all) one.rounds.push(await one.load.flatOut(seconds));
  console.table(
    Object.fromEntries(
      all.map(({ name, rounds }) => {
        const { gateway, battles, postgres, nats } = cpuByProcess(rounds);
        const movesASecond = rounded(median(rounds.map((round) => round.movesASecond)));
        return [
          name,
          {
            'moves/s': movesASecond,
            'CPU µs/move': rounded(costOf(rounds)),
            gateway,
            battles,
            postgres,
            nats,
            'timed out': rounds.reduce((sum, { timeouts }) => sum + timeouts, 0),
          },
        ];
      }),
    ),
  );
  for (const { name, rounds } of all.slice(1)) {
    const ratio = costOf(rounds) / costOf(all[0]?.rounds ?? []);
    reportTarget(`${name}: ${rounded(ratio, 2)}× the CPU a move`, `within ${MAX_RATIO}×`, ratio <= MAX_RATIO);
  }
}

/** One gateway and one `battles` against four of each: with the same players, and with four times as many. */
export const benchReplicas = (options: LoadOptions): Promise<void> =>
  withParlor({}, (onOne) =>
    withParlor({ replicas: { gateway: REPLICAS, battles: REPLICAS } }, async (onFour) => {
      const { battles } = options;
      const one = await onOne().seat(battles);
      const [few, many] = [
        await onFour().seat(battles, RETRIES),
        await onFour().seatStaggered(REPLICAS * battles, RETRIES),
      ];
      await one.warmUp();
      await many.warmUp(REPLICAS);
      await compare(
        {
          [`1 replica, ${battles} battles`]: one,
          [`${REPLICAS} replicas, ${REPLICAS * battles} battles`]: many,
          [`${REPLICAS} replicas, ${battles} battles`]: few,
        },
        options,
      );
    }),
  );
