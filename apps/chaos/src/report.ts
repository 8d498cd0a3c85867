import { confirmedCommands } from './checker/commands';
import type { Evidence } from './checker/evidence';
import { updateIn } from './checker/views';
import type { Run } from './run';

type Counts = Record<string, number>;

export interface Figures {
  readonly faults: number;
  readonly faultsByKind: Counts;
  readonly waves: number;
  readonly secondsToRecover: Readonly<Record<'median' | 'p95' | 'max' | 'withoutFault', number>>;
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

export function figuresOf({ waves, withoutFaultMs }: Run, evidence: Evidence): Figures {
  const { record, standings } = evidence;
  const [faults, battles] = [waves.flatMap((wave) => wave.faults), [...evidence.battles.values()]];
  const times = waves.map(({ recoveryMs }) => recoveryMs).sort((one, other) => one - other);
  const within = (share: number): number => seconds(times[Math.ceil(share * times.length) - 1] ?? NaN);
  const commands = new Map(confirmedCommands(evidence).map((one) => [one.stream + one.commandId, one.kind]));
  return {
    faults: faults.length,
    faultsByKind: countEach(faults.map(({ kind }) => kind)),
    waves: waves.length,
    secondsToRecover: {
      median: within(0.5),
      p95: within(0.95),
      max: within(1),
      withoutFault: seconds(withoutFaultMs),
    },
    guests: standings.size,
    confirmedByKind: countEach([...commands.values()]),
    battlesByMode: countEach(battles.map(({ mode }) => mode)),
    battlesByEnding: countEach(battles.map(({ states }) => states.at(-1)?.result?.by ?? 'none')),
    viewsChecked: record.filter((told) => updateIn(told).view).length,
    refusalsByCode: countEach(record.flatMap(({ refusal }) => refusal?.code ?? [])),
  };
}
