import { FAULT_KINDS, planFaults } from './plan';

it('plans the same faults for a seed, and others for another', () => {
  expect(planFaults('1', 200)).toEqual(planFaults('1', 200));
  expect(planFaults('1', 200)).not.toEqual(planFaults('2', 200));
});

it.each(['1', '2', '3'])('has every kind in a short run, and no target twice in a wave (seed %s)', (seed) => {
  const short = planFaults(seed, FAULT_KINDS.length).flat();
  expect(short.map(({ kind }) => kind).sort()).toEqual(FAULT_KINDS.toSorted());
  const waves = planFaults(seed, 200);
  expect(waves.flat()).toHaveLength(200);
  for (const wave of waves) expect(new Set(wave.map(({ target }) => target)).size).toBe(wave.length);
});
