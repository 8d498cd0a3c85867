import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder, not a file',
  EACCES: 'permission to read it is denied',
};

/** A file's bytes, or why they cannot be read. It stops one byte past the limit, however large the file is. */
export async function readBounded(file: string, maxBytes: number): Promise<Buffer | { notice: string }> {
  try {
    return await buffer(createReadStream(file, { end: maxBytes }));
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    return { notice: `${file}: ${CAUSES[code] ?? message}.` };
  }
}
