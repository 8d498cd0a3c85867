import { pick, type Random, seededRandom, shuffled } from '@parlor/card-ai';
import { SERVICES, type ServiceName } from '@parlor/contracts';
import { REPLICAS } from '../stage/stage';

/** What each kind breaks. One thing suffers one fault at a time. */
const TARGETS = {
  'kill-service': 'replica',
  'freeze-service': 'replica',
  'restart-postgres': 'postgres',
  'crash-postgres': 'postgres',
  'wipe-jetstream': 'nats',
  'delete-stream': 'nats',
  'flush-redis': 'redis',
  'cut-clients': 'line to the gateways',
  'cut-postgres': 'line to postgres',
  'cut-nats': 'line to nats',
  'cut-redis': 'line to redis',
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

const WAVE_SIZE = { min: 2, max: 6 };
const AFTER_MS = { min: 0, max: 1500 };
const FOR_MS = { min: 200, max: 2000 };
/** Up to longer than a caller waits, so that a replica wakes to requests that were sent again elsewhere. */
const FREEZE_MS = { min: 500, max: 6500 };
const MORE_OFTEN: FaultKind[] = ['kill-service', 'kill-service', 'kill-service', 'freeze-service'];
const VICTIMS: ServiceName[] = [...SERVICES, 'battles', 'battles', 'gateway'];

const between = ({ min, max }: { min: number; max: number }, random: Random): number =>
  min + Math.floor(random() * (max - min + 1));

/** Dealt like cards, so that the shortest run has every kind. */
function* kinds(random: Random): Generator<FaultKind, never> {
  yield* shuffled(FAULT_KINDS, random);
  for (;;) yield* shuffled([...FAULT_KINDS, ...MORE_OFTEN], random);
}

function faultOf(kind: FaultKind, random: Random): Fault {
  const afterMs = between(AFTER_MS, random);
  const forMs = between(kind === 'freeze-service' ? FREEZE_MS : FOR_MS, random);
  if (TARGETS[kind] !== 'replica') return { kind, target: TARGETS[kind], afterMs, forMs };
  const replica = { service: pick(VICTIMS, random) ?? 'battles', index: Math.floor(random() * REPLICAS) };
  return { kind, target: `${replica.service} ${replica.index}`, replica, afterMs, forMs };
}

export function planFaults(seed: string, count: number): Wave[] {
  const random = seededRandom(`${seed}/faults`);
  const [deck, waves] = [kinds(random), [] as { size: number; faults: Fault[] }[]];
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
