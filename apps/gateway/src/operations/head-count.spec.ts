import { v5 } from 'uuid';
import { headCount, sketchOf } from './head-count';

const players = (from: number, to: number) =>
  Array.from({ length: to - from }, (_, n) => v5(String(from + n), v5.URL));

it('counts a few thousand exactly, each once', () => {
  const gateways = [[...players(0, 5000), ...players(0, 10)], players(3000, 8000), []];
  expect(headCount(gateways.map(sketchOf))).toBe(8000);
});

it('counts a crowd to within 3%, from sketches of bounded size', () => {
  const sketches = [players(0, 40_000), players(20_000, 60_000)].map(sketchOf);
  expect(sketches.map(({ length }) => length)).toEqual([8192, 8192]);
  expect(Math.abs(headCount(sketches) / 60_000 - 1)).toBeLessThan(0.03);
});
