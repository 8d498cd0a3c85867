import { confirmedCommands } from './checker/commands';
import type { Evidence } from './checker/evidence';
import { updateIn } from './checker/views';
import type { Run } from './run';

type Counts = Record<string, number>;

export interface FaultFigures {
  readonly faults: number;
  readonly faultsByKind: Counts;
  readonly waves: number;
  readonly secondsToRecover: Readonly<Record<'median' | 'p95' | 'max' | 'withoutFault', number>>;
}

export interface Figures extends FaultFigures {
  readonly guests: number;
  readonly confirmedByKind: Counts;
  readonly battlesByMode: Counts;
  readonly battlesByEnding: Counts;
  readonly viewsChecked: number;
  readonly refusalsByCode: Counts;
}

export const seconds = (ms: number): number => Number((ms / 1000).toFixed(1));

function countEach(names: readonly string[]): Counts {
  const counts: Counts = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

function percentile(share: number, times: readonly number[]): number {
  const sorted = times.toSorted((one, other) => one - other);
  return seconds(sorted[Math.ceil(share * sorted.length) - 1] ?? NaN);
}

/** Of one run, or of several together. */
export function faultFiguresOf(runs: readonly Run[]): FaultFigures {
  const waves = runs.flatMap((run) => run.waves);
  const [faults, times] = [waves.flatMap((wave) => wave.faults), waves.map((wave) => wave.recoveryMs)];
  return {
    faults: faults.length,
    faultsByKind: countEach(faults.map(({ kind }) => kind)),
    waves: waves.length,
    secondsToRecover: {
      median: percentile(0.5, times),
      p95: percentile(0.95, times),
      max: percentile(1, times),
      withoutFault: percentile(
        0.5,
        runs.map((run) => run.withoutFaultMs),
      ),
    },
  };
}

export function figuresOf(run: Run, evidence: Evidence): Figures {
  const { record, standings } = evidence;
  const battles = [...evidence.battles.values()];
  const commands = new Map(confirmedCommands(evidence).map((one) => [one.stream + one.commandId, one.kind]));
  return {
    ...faultFiguresOf([run]),
    guests: standings.size,
    confirmedByKind: countEach([...commands.values()]),
    battlesByMode: countEach(battles.map(({ mode }) => mode)),
    battlesByEnding: countEach(battles.map(({ states }) => states.at(-1)?.result?.by ?? 'none')),
    viewsChecked: record.filter((told) => updateIn(told).view).length,
    refusalsByCode: countEach(record.flatMap(({ refusal }) => refusal?.code ?? [])),
  };
}
