import { decodeText } from '@parlor/text-file';
import { type Field, FieldFault } from './field';
import { type FileReading, readingOf, refuseOversized, rootOf } from './reading';

/** Reads one of the game's JSON files from its bytes, its text or its parsed value. */
export function readPuzzleFile<Value>(
  source: unknown,
  file: string,
  read: (root: Field) => Value,
): FileReading<Value> {
  return readingOf(file, () => read(rootOf(textIfBytes(source))));
}

function textIfBytes(source: unknown): unknown {
  if (source instanceof ArrayBuffer) return textIfBytes(new Uint8Array(source));
  if (!ArrayBuffer.isView(source)) return source;

  refuseOversized(source.byteLength);
  const decoded = decodeText(new Uint8Array(source.buffer, source.byteOffset, source.byteLength));
  if (!decoded.ok) throw new FieldFault(`the file ${decoded.reason}`, undefined, undefined, 'unreadable');
  return decoded.text;
}
