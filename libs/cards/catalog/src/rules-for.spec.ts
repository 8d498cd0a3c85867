import { RULESET, type CardStats } from '@parlor/card-rules';
import { buildSync } from 'esbuild';
import { rulesFor } from './rules-for';

const versions = { rulesetVersion: RULESET.version, catalogVersion: 1 };
const custom: CardStats = { ...rulesFor(versions).card('hay'), id: 'mine', type: 'custom' };

it('builds the rules for a pair of versions once', () => {
  expect(rulesFor({ ...versions, customCards: [] })).toBe(rulesFor(versions));
  expect(rulesFor(versions).ruleset).toBe(RULESET);
});

it('knows a custom card only in the battle that brought it', () => {
  expect(rulesFor({ ...versions, customCards: [custom] }).card('mine')).toBe(custom);
  expect(() => rulesFor(versions).card('mine')).toThrow('Card "mine" is neither in catalogue version 1');
});

it('does not let a custom card replace a catalogue card', () => {
  expect(rulesFor({ ...versions, customCards: [{ ...custom, id: 'hay' }] }).card('hay').type).toBe('wisdom');
});

it('bundles without the words of the book', () => {
  const bundle = (name: string) =>
    buildSync({
      stdin: { contents: `export { ${name} } from './index';`, resolveDir: __dirname },
      bundle: true,
      format: 'esm',
      write: false,
    }).outputFiles[0]!.text;
  expect(bundle('CATALOG')).toContain('Ammerfoot');
  expect(bundle('rulesFor')).not.toContain('Ammerfoot');
});
