import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { causeOf, StartupError } from '@parlor/service-kit';
import { damaged, MAX_LINE_LENGTH } from './format';

export type Bytes = AsyncIterable<Uint8Array>;

const GZIP_FIRST_BYTE = 0x1f;

/** Some browsers and archivers unpack a gzipped file unasked, so a plain one is read too. */
async function* unpacked(bytes: Bytes): AsyncGenerator<Uint8Array> {
  const chunks = bytes[Symbol.asyncIterator]();
  const first = await chunks.next();
  if (first.done) return;
  const all = (async function* () {
    yield first.value;
    yield* { [Symbol.asyncIterator]: () => chunks };
  })();
  // The reader of the last stream gets the error.
  yield* first.value[0] === GZIP_FIRST_BYTE
    ? pipeline(Readable.from(all), createGunzip(), () => undefined)
    : all;
}

function explain(error: unknown): StartupError {
  if (error instanceof StartupError) return error;
  const { code = '' } = Object(error) as { code?: string };
  if (code === 'Z_BUF_ERROR') return damaged('it is cut short');
  if (code.startsWith('Z_')) return damaged(causeOf(error));
  return new StartupError(`Cannot read the backup: ${causeOf(error)}.`);
}

/** The lines that are not blank, without their endings. */
export async function* linesOf(bytes: Bytes): AsyncGenerator<string, void> {
  const decoder = new TextDecoder();
  let unfinished = '';
  try {
    for await (const chunk of unpacked(bytes)) {
      const [rest = '', ...more] = decoder.decode(chunk, { stream: true }).split('\n');
      const lines = [unfinished + rest, ...more];
      if (lines.some(({ length }) => length > MAX_LINE_LENGTH)) throw damaged('a line is too long');
      unfinished = lines.pop() ?? '';
      for (const line of lines) if (line.trim()) yield line.trim();
    }
  } catch (error) {
    throw explain(error);
  }
  if (unfinished.trim()) yield unfinished.trim();
}
