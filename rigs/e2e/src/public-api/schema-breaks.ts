export type Schema = Record<string, any>;
/** A request may come to accept more, and a reply to promise more. */
export type Side = 'request' | 'reply';

const UPPER_LIMITS = ['maximum', 'exclusiveMaximum', 'maxLength', 'maxItems'];
const LOWER_LIMITS = ['minimum', 'exclusiveMinimum', 'minLength', 'minItems'];

const variantsOf = (schema: Schema): Schema[] =>
  (schema.anyOf ?? schema.oneOf)?.flatMap(variantsOf) ?? [schema];
const valuesOf = (schema: Schema): unknown[] | undefined =>
  'const' in schema ? [schema.const] : schema.enum;
const isNullable = (schema: Schema) => variantsOf(schema).some(({ type }) => type === 'null');
const without = <Item>(all: Item[] = [], some: Item[] = []) => all.filter((item) => !some.includes(item));

function* stricter(was: Schema, now: Schema, at: string) {
  for (const limit of UPPER_LIMITS)
    if (now[limit] < (was[limit] ?? Infinity)) yield `${at} has a lower ${limit}`;
  for (const limit of LOWER_LIMITS)
    if (now[limit] > (was[limit] ?? -Infinity)) yield `${at} has a higher ${limit}`;
  if (now.format && now.format !== was.format) yield `${at} needs another format`;
  if (now.pattern && now.pattern !== was.pattern) yield `${at} needs another pattern`;
  if (valuesOf(now) && !valuesOf(was)) yield `${at} takes only some values`;
  for (const field of without(now.required, was.required)) yield `${at}.${field} is now required`;
}

function* variantBreaks(was: Schema, now: Schema, side: Side, at: string): Generator<string> {
  if (String(was.type) !== String(now.type)) yield `${at} was ${was.type} and is ${now.type}`;
  if (valuesOf(now))
    for (const lost of without(valuesOf(was), valuesOf(now))) yield `${at} lost the value ${lost}`;
  if (side === 'request') yield* stricter(was, now, at);
  else for (const field of without(was.required, now.required)) yield `${at}.${field} may be missing`;
  for (const [field, schema] of Object.entries<Schema>({ ...was.properties, ...was.prefixItems }))
    yield* schemaBreaks(schema, now.properties?.[field] ?? now.prefixItems?.[field], side, `${at}.${field}`);
  for (const each of ['items', 'additionalProperties'])
    if (typeof was[each] === 'object') yield* schemaBreaks(was[each], now[each], side, `${at}[]`);
}

/** What a program that was written against the first JSON Schema would notice of the second. */
export function schemaBreaks(was: Schema, now: Schema | undefined, side: Side, at: string): string[] {
  if (!now) return [`${at} is gone`];
  if (side === 'reply' && isNullable(now) && !isNullable(was)) return [`${at} may be null`];
  return variantsOf(was).flatMap((old) =>
    variantsOf(now)
      .map((candidate) => [...variantBreaks(old, candidate, side, at)])
      .reduce((fewest, breaks) => (breaks.length < fewest.length ? breaks : fewest)),
  );
}
