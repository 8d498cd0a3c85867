import { PUZZLE_RULESET } from '../ruleset';
import { Field, FieldFault } from './field';
import { parseLooseJson } from './loose-json';

export interface FileProblem {
  readonly code: FieldFault['code'];
  readonly file: string;
  /** A path such as `blocks[2].color`; absent when the fault is the whole file's. */
  readonly field?: string;
  /** The value as JSON, shortened; absent when it is missing. */
  readonly value?: string;
  /** All of the above in a sentence for the author. */
  readonly message: string;
}

export type FileReading<Value> =
  { readonly ok: true; readonly value: Value } | { readonly ok: false; readonly problem: FileProblem };

/** What `read` gives, or the fault that it throws as a problem of the file. */
export function readingOf<Value>(file: string, read: () => Value): FileReading<Value> {
  try {
    return { ok: true, value: read() };
  } catch (fault) {
    if (!(fault instanceof FieldFault)) throw fault;
    const { code, field, value } = fault;
    return { ok: false, problem: { code, file, field, value, message: `${file}: ${fault.message}.` } };
  }
}

/** Of a file's text or its parsed value. */
export function rootOf(source: unknown): Field {
  if (typeof source !== 'string') return new Field(source);
  refuseOversized(source.length);
  return new Field(parseLooseJson(source));
}

export function refuseOversized(size: number): void {
  const { maxFileBytes } = PUZZLE_RULESET;
  if (size <= maxFileBytes) return;
  const message = `the file is larger than the limit of ${maxFileBytes / 1024} KB`;
  throw new FieldFault(message, undefined, undefined, 'too_large');
}
