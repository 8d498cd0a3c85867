import { SERVICES } from '@parlor/contracts';
import { median, reportTarget, rounded } from '../figures';
import type { Load, LoadOptions } from '../load/load';
import { withParlor } from '../load/with-parlor';
import { type Processes, total, totalMemoryMb } from '../process-usage';

const BATTLES = 50_000;
const STEPS = 10;
const [MAX_COST_RATIO, MAX_MEMORY_RATIO] = [1.2, 1.1];

interface Step {
  readonly battles: number;
  readonly 'CPU µs/move': number;
  /** The players' work never changes, so this shows how the machine's own speed did. */
  readonly 'players µs/move': number;
  readonly 'services MB': number;
  readonly 'all MB': number;
}

const relativeCost = (step: Step): number => step['CPU µs/move'] / step['players µs/move'];

/** The cost is that of the last rounds before the history reaches `battles`. */
async function playUntil(load: Load, battles: number, { seconds, rounds }: LoadOptions): Promise<Step> {
  const { processes } = load.rival;
  const services: Processes = Object.fromEntries(SERVICES.map((name) => [name, processes[name] ?? []]));
  const [costs, baselines, memories]: [number[], number[], number[]] = [[], [], []];
  do {
    const [usedBefore, movesBefore] = [process.cpuUsage(), load.moves];
    costs.push(total((await load.flatOut(seconds)).cpuAMove));
    const { user, system } = process.cpuUsage(usedBefore);
    baselines.push((user + system) / (load.moves - movesBefore));
    memories.push(totalMemoryMb(services));
  } while (load.battlesEnded < battles);
  return {
    battles: load.battlesEnded,
    'CPU µs/move': rounded(median(costs.slice(-rounds))),
    'players µs/move': rounded(median(baselines.slice(-rounds))),
    'services MB': rounded(median(memories.slice(-rounds))),
    'all MB': rounded(totalMemoryMb(processes)),
  };
}

/** One cluster plays 50,000 battles, and is compared with itself at a tenth of that. */
export const benchHistory = (options: LoadOptions): Promise<void> =>
  withParlor({}, async (newLoad, rival) => {
    const load = await newLoad().seat(options.battles);
    const steps: Step[] = [];
    for (let step = 1; step <= STEPS; step++) {
      steps.push(await playUntil(load, (step * BATTLES) / STEPS, options));
      console.log(JSON.stringify(steps.at(-1)));
    }
    const [first, last] = [steps[0], steps.at(-1)] as [Step, Step];
    const [cost, memory] = [
      relativeCost(last) / relativeCost(first),
      last['services MB'] / first['services MB'],
    ];
    reportTarget(
      `${rounded(cost, 2)}× the cost of a move, beside the players' own`,
      `under ${MAX_COST_RATIO}×`,
      cost < MAX_COST_RATIO,
    );
    reportTarget(
      `${rounded(memory, 2)}× the memory`,
      `under ${MAX_MEMORY_RATIO}×`,
      memory < MAX_MEMORY_RATIO,
    );
    const { storedBytes = 0, busBytes = 0 } = (await rival.volumes?.()) ?? {};
    console.log(
      `A battle has ${rounded(load.moves / last.battles, 1)} moves and leaves ${rounded(storedBytes / last.battles)} bytes in Postgres.`,
      `A move puts ${rounded(busBytes / load.moves)} bytes through NATS, in and out.`,
    );
  });
