import { passesParity } from './parity';
import { sketched } from './testing/boards';

describe('the parity test', () => {
  it.each(['rrbb', 'pp'])('passes %s in World 1', (blocks) =>
    expect(passesParity(sketched(1, blocks))).toBe(true),
  );
  it.each(['rrb', 'rbp'])('fails %s in World 1', (blocks) =>
    expect(passesParity(sketched(1, blocks))).toBe(false),
  );
  it.each(['rbp', 'rrbypo', 'rrbbyypog'])('passes %s with merging', (blocks) => {
    expect(passesParity(sketched(2, blocks))).toBe(true);
  });
  it.each(['rb', 'rby', 'pog', 'bypo'])('fails %s with merging', (blocks) => {
    expect(passesParity(sketched(2, blocks))).toBe(false);
  });
});
