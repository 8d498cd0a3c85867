import type { Step } from '@parlor/puzzle-rules';

/** In milliseconds. The stylesheet is given these, so that the queue and the picture cannot drift apart. */
export const TIMING = { slide: 150, collide: 200, spring: 150, pointing: 600 } as const;

/** How long after the push the block meets whatever stops it. */
export const lagOf = ({ reports }: Step): number => (reports[0]?.type === 'slid' ? TIMING.slide : 0);

export function durationOf(step: Step): number {
  const after = { slid: 0, destroyed: TIMING.collide, merged: TIMING.collide + TIMING.spring };
  return lagOf(step) + after[step.reports.at(-1)?.type ?? 'slid'];
}
