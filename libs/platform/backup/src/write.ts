import { createHash } from 'node:crypto';
import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { StartupError } from '@parlor/service-kit';
import { MAX_LINE_LENGTH } from './format';

async function* withChecksum(pages: AsyncIterable<string[]> | Iterable<string[]>): AsyncGenerator<string> {
  const hash = createHash('sha256');
  for await (const lines of pages) {
    if (lines.some(({ length }) => length > MAX_LINE_LENGTH))
      throw new StartupError('A row is larger than the 16 MB that a backup can hold.');
    const text = lines.map((line) => `${line}\n`).join('');
    hash.update(text);
    yield text;
  }
  yield `${JSON.stringify({ sha256: hash.digest('hex') })}\n`;
}

/** Takes the next page of lines only when the output has room for it. */
export const writeBackup = (
  pages: AsyncIterable<string[]> | Iterable<string[]>,
  output: Writable,
  signal?: AbortSignal,
): Promise<void> => pipeline(withChecksum(pages), createGzip(), output, { signal });
