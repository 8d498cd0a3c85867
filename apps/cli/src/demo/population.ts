import { type Random, seededRandom } from '@parlor/card-ai';

export interface DemoSize {
  readonly players: number;
  readonly days: number;
}

export interface Persona {
  /** The days on which they play, counted from 0. They join on the first. */
  readonly visits: readonly number[];
  /** From 0 to 1. */
  readonly skill: number;
  /** How much they prefer puzzles to cards, from 0 to 1. */
  readonly puzzling: number;
  readonly random: Random;
}

/** Nearly half look in once, some stay for a few days, and a few become regulars. */
const KINDS = [
  { share: 0.45, returns: 0, halfLifeDays: 1 },
  { share: 0.37, returns: 0.65, halfLifeDays: 3 },
  { share: 0.18, returns: 0.7, halfLifeDays: 35 },
] as const;

/** Its multiples spread evenly, so that even a small demo has every kind. */
const GOLDEN_RATIO = 0.618_034;

function kindOf(index: number): (typeof KINDS)[number] {
  let lot = 1 - ((index * GOLDEN_RATIO) % 1);
  return KINDS.find(({ share }) => (lot -= share) <= 0) ?? KINDS[2];
}

export function population({ players, days }: DemoSize): Persona[] {
  return Array.from({ length: players }, (_, index) => {
    const random = seededRandom(`demo/${index}`);
    const { returns, halfLifeDays } = kindOf(index);
    // A rush at the launch, and then a steady trickle.
    const joins = Math.floor(days * ((index + random()) / players) ** 1.5);
    const visits = [joins];
    for (let day = joins + 1; day < days; day++)
      if (random() < returns * 0.5 ** ((day - joins) / halfLifeDays)) visits.push(day);
    return { visits, skill: random(), puzzling: random(), random };
  });
}
