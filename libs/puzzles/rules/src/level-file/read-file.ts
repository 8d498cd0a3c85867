import { decodeText } from '@parlor/formats';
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

/** Reads one of the game's JSON files from its bytes, its text or its parsed value. */
export function readPuzzleFile<Value>(
  source: unknown,
  file: string,
  read: (root: Field) => Value,
): FileReading<Value> {
  try {
    return { ok: true, value: read(new Field(parse(source))) };
  } catch (fault) {
    if (!(fault instanceof FieldFault)) throw fault;
    const { code, field, value } = fault;
    return { ok: false, problem: { code, file, field, value, message: `${file}: ${fault.message}.` } };
  }
}

function parse(source: unknown): unknown {
  if (typeof source === 'string') {
    refuseOversized(source.length);
    return parseLooseJson(source);
  }
  if (source instanceof ArrayBuffer) return parse(new Uint8Array(source));
  if (!ArrayBuffer.isView(source)) return source;

  refuseOversized(source.byteLength);
  const decoded = decodeText(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
  if (!decoded.ok) throw new FieldFault(`the file ${decoded.reason}`, undefined, undefined, 'unreadable');
  return parseLooseJson(decoded.text);
}

function refuseOversized(size: number): void {
  const { maxFileBytes } = PUZZLE_RULESET;
  if (size <= maxFileBytes) return;
  const message = `the file is larger than the limit of ${maxFileBytes / 1024} KB`;
  throw new FieldFault(message, undefined, undefined, 'too_large');
}
