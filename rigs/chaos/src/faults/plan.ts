import { pick, type Random, seededRandom, shuffled } from '@parlor/card-ai';
import { SERVICES, type ServiceName } from '@parlor/contracts';
import { REPLICAS } from '../stage/stage';

/** What each kind breaks. One thing suffers one fault at a time. */
const TARGETS = {
  'kill-service': 'replica',
  'freeze-service': 'replica',
  'restart-postgres': 'postgres',
  'crash-postgres': 'postgres',
  'fail-over': 'postgres',
  'fill-disk': 'postgres',
  'wipe-jetstream': 'nats',
  'delete-stream': 'nats',
  'flush-redis': 'redis',
  'cut-clients': 'line to the gateways',
  'cut-postgres': 'line to postgres',
  'cut-nats': 'line to nats',
  'cut-redis': 'line to redis',
  'silence-postgres': 'line to postgres',
  'silence-nats': 'line to nats',
  'silence-redis': 'line to redis',
} as const;

export type FaultKind = keyof typeof TARGETS;
export const FAULT_KINDS = Object.keys(TARGETS) as FaultKind[];

export interface Fault {
  readonly kind: FaultKind;
  readonly target: string;
  readonly replica?: { readonly service: ServiceName; readonly index: number };
  /** From the start of its wave. */
  readonly afterMs: number;
  readonly forMs: number;
}

/** Faults that overlap. */
export type Wave = readonly Fault[];

const WAVE_SIZE = { min: 8, max: 14 };
const AFTER_MS = { min: 0, max: 2500 };
/** These open their wave, so that they meet writes under way and not a cluster that is already cut off. */
const OPENERS: FaultKind[] = ['fail-over', 'fill-disk'];
const FOR_MS = { min: 200, max: 2000 };
/** Up to longer than a caller waits, so that a replica wakes to requests that were sent again elsewhere. */
const FREEZE_MS = { min: 500, max: 6500 };
/** How often a kind comes up in a round, if more than once. Postgres's four make a round four waves long. */
const WEIGHTS: Partial<Record<FaultKind, number>> = {
  'kill-service': 8,
  'freeze-service': 10,
  'flush-redis': 3,
  'cut-clients': 3,
  'cut-postgres': 2,
  'cut-nats': 2,
  'cut-redis': 2,
  'silence-redis': 2,
};
const VICTIMS: ServiceName[] = [...SERVICES, 'battles', 'battles', 'gateway'];

const between = ({ min, max }: { min: number; max: number }, random: Random): number =>
  min + Math.floor(random() * (max - min + 1));

/** Dealt like cards, so that the shortest run has every kind. */
function* kinds(all: readonly FaultKind[], random: Random): Generator<FaultKind, never> {
  const round = all.flatMap((kind) => Array<FaultKind>(WEIGHTS[kind] ?? 1).fill(kind));
  yield* shuffled(all, random);
  for (;;) yield* shuffled(round, random);
}

function faultOf(kind: FaultKind, random: Random): Fault {
  const afterMs = OPENERS.includes(kind) ? 0 : between(AFTER_MS, random);
  const forMs = between(kind === 'freeze-service' ? FREEZE_MS : FOR_MS, random);
  if (TARGETS[kind] !== 'replica') return { kind, target: TARGETS[kind], afterMs, forMs };
  const replica = { service: pick(VICTIMS, random) ?? 'battles', index: Math.floor(random() * REPLICAS) };
  return { kind, target: `${replica.service} ${replica.index}`, replica, afterMs, forMs };
}

export function planFaults(
  seed: string,
  count: number,
  possible: readonly FaultKind[] = FAULT_KINDS,
): Wave[] {
  const random = seededRandom(`${seed}/faults`);
  const [deck, waves] = [kinds(possible, random), [] as { size: number; faults: Fault[] }[]];
  for (let planned = 0; planned < count; planned++) {
    const fault = faultOf(deck.next().value, random);
    const open = waves.find(
      ({ size, faults }) => faults.length < size && faults.every(({ target }) => target !== fault.target),
    );
    if (open) open.faults.push(fault);
    else waves.push({ size: between(WAVE_SIZE, random), faults: [fault] });
  }
  return waves.map(({ faults }) => faults);
}
