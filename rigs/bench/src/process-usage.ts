import { readdirSync, readFileSync } from 'node:fs';

/** Linux reports processor time in hundredths of a second, whatever its own tick. */
const MICROSECONDS_A_TICK = 10_000;

function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, 'utf8');
  } catch {
    // The process has just ended, and its parent has taken over its time.
    return '';
  }
}

/** The fields after the command's name, which may itself hold spaces. */
const statOf = (pid: number): number[] =>
  procFile(pid, 'stat')
    .replace(/^.*\) /, '')
    .split(' ')
    .map(Number);

/** A process and its children, such as Postgres's one for each connection. */
export function family(parent: number): number[] {
  const all = readdirSync('/proc').map(Number).filter(Boolean);
  return [parent, ...all.filter((pid) => statOf(pid)[1] === parent)];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

const cpuMicroseconds = (pid: number): number =>
  MICROSECONDS_A_TICK * sum(family(pid).flatMap((member) => statOf(member).slice(11, 15)));

const megabytes = (text: string, field: string): number =>
  Number(new RegExp(`^${field}:\\s+(\\d+)`, 'm').exec(text)?.[1] ?? 0) / 1024;

/** Proportional set size, which counts pages that processes share only once. */
const memoryMb = (pid: number): number =>
  sum(family(pid).map((member) => megabytes(procFile(member, 'smaps_rollup'), 'Pss')));

export const peakResidentMb = (pid: number): number => megabytes(procFile(pid, 'status'), 'VmHWM');

export type Processes = Record<string, number[]>;

/** Starts counting. The function returned gives each group's processor time since, in microseconds. */
export function meterCpu(processes: Processes): () => Record<string, number> {
  const read = (): [string, number][] =>
    Object.entries(processes).map(([name, pids]) => [name, sum(pids.map(cpuMicroseconds))]);
  const before = new Map(read());
  return () => Object.fromEntries(read().map(([name, used]) => [name, used - (before.get(name) ?? 0)]));
}

export const total = (byName: Record<string, number>): number => sum(Object.values(byName));

/** Holds the event loop for seconds on a large cluster, so a call that is under way may time out. */
export const totalMemoryMb = (processes: Processes): number =>
  sum(Object.values(processes).flat().map(memoryMb));
