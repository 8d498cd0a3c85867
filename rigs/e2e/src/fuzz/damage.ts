import fc from 'fast-check';

/** `FUZZ_SEED=7 FUZZ_RUNS=5000` searches further. A failure prints its seed and the damage. */
export const SEARCH = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 200),
};

/** Described rather than done, so that a failure prints in a line. `at` counts round the file, or its values. */
export type Damage =
  | { do: 'insert'; at: number; text: string }
  | { do: 'repeat'; at: number; text: string; toBytes: number }
  | { do: 'repeat its own'; at: number; length: number; toBytes: number }
  | { do: 'delete'; at: number; length: number }
  | { do: 'overwrite'; at: number; bytes: number[] }
  | { do: 'replace a value'; at: number; json: string }
  | { do: 'replace with a list'; at: number; json: string; toBytes: number }
  | { do: 'replace with nesting'; at: number; toBytes: number }
  | { do: 'save as UTF-16' };

const PIECES = [
  ...' \t\r\n\0,;:.-#*/\\"\'()[]{}<x09é🌱\u0301\u202e\ufeff',
  ...['1 ', '40 ', '/*', '//', '""', '1e999', 'Hay', 'Sideboard', '{"a":', '[],', '\\ud800'],
];
const ODD_VALUES = [
  ...['0', '-1', '0.5', '1e999', '2147483648', '9007199254740991', 'null', '""', '[]', '{}', '"\\u0000"'],
  ...['"\\ud800"', '"__proto__"', '"constructor"', '{"__proto__":1}', '{"toString":1}', '{"length":1e9}'],
];

/** One to three kinds of damage. `limit` is the most that the parser takes, which some will just stay under. */
export function someDamage(limit: number): fc.Arbitrary<Damage[]> {
  const at = fc.noBias(fc.nat(1_000_000));
  const length = fc.integer({ min: 1, max: 200 });
  const text = fc.string({ unit: fc.constantFrom(...PIECES), minLength: 1, maxLength: 3 });
  const json = fc.oneof(fc.constantFrom(...ODD_VALUES), fc.json({ maxDepth: 2 }));
  const sizes = [100, 100, 1000, 1000, 10_000, 10_000, 60_000, 190_000, 0.9 * limit, 1.1 * limit];
  const toBytes = fc.noBias(fc.constantFrom(...sizes.filter((size) => size < 2 * limit).map(Math.floor)));
  const kind = <Kind extends Damage['do']>(name: Kind) => fc.constant(name);
  const one = fc.oneof(
    fc.record({ do: kind('insert'), at, text }),
    fc.record({ do: kind('repeat'), at, text, toBytes }),
    fc.record({ do: kind('repeat its own'), at, length, toBytes }),
    fc.record({ do: kind('delete'), at, length: fc.oneof(length, at) }),
    fc.record({ do: kind('overwrite'), at, bytes: fc.array(fc.nat(255), { minLength: 1 }) }),
    { weight: 3, arbitrary: fc.record({ do: kind('replace a value'), at, json }) },
    fc.record({ do: kind('replace with a list'), at, json, toBytes }),
    fc.record({ do: kind('replace with nesting'), at, toBytes }),
    fc.record({ do: kind('save as UTF-16') }),
  );
  return fc.oneof(fc.tuple(one), fc.array(one, { minLength: 2, maxLength: 3 }));
}

/** A string that is no key, a number, a constant, or a list or object with no other inside. */
const VALUE =
  /(?<=[:,[]\s?)(?:"[^"]{0,99}"(?!:)|-?\d+|true|false|null|\[[^[\]{}]{0,999}\]|\{[^[\]{}]{0,999}\})/g;
const SEARCHED_BYTES = 50_000;

function splice(file: Buffer, at: number, length: number, piece: string | Uint8Array): Buffer {
  const from = at % (file.length + 1);
  return Buffer.concat([file.subarray(0, from), Buffer.from(piece), file.subarray(from + length)]);
}

function replaceValue(file: Buffer, at: number, json: string): Buffer {
  const values = [...file.toString('latin1', 0, SEARCHED_BYTES).matchAll(VALUE)];
  const value = values[at % values.length];
  return splice(file, value?.index ?? at, value?.[0].length ?? 0, json);
}

function suffer(file: Buffer, damage: Damage): Buffer {
  switch (damage.do) {
    case 'insert':
      return splice(file, damage.at, 0, damage.text);
    case 'repeat':
      return splice(file, damage.at, 0, Buffer.alloc(damage.toBytes, damage.text));
    case 'repeat its own': {
      const own = file.subarray(damage.at % file.length).subarray(0, damage.length);
      return own.length === 0
        ? file
        : splice(file, damage.at % file.length, 0, Buffer.alloc(damage.toBytes, own));
    }
    case 'delete':
      return splice(file, damage.at, damage.length, '');
    case 'overwrite':
      return splice(file, damage.at, damage.bytes.length, Uint8Array.from(damage.bytes));
    case 'replace a value':
      return replaceValue(file, damage.at, damage.json);
    case 'replace with a list': {
      const item = `${damage.json},`;
      return replaceValue(file, damage.at, `[${item.repeat(damage.toBytes / item.length)}0]`);
    }
    case 'replace with nesting':
      return replaceValue(file, damage.at, '['.repeat(damage.toBytes / 2) + ']'.repeat(damage.toBytes / 2));
    case 'save as UTF-16':
      return Buffer.from(`\ufeff${file.toString()}`, 'utf16le');
  }
}

export const damaged = (clean: string | Buffer, damage: readonly Damage[]): Buffer =>
  damage.reduce<Buffer>(suffer, Buffer.from(clean));
