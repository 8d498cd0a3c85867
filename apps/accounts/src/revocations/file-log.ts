import { createReadStream, existsSync } from 'node:fs';
import { appendFile, mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { buffer } from 'node:stream/consumers';

const PAGE_BYTES = 64 * 1024;
const NEWLINE = 0x0a;
const PRIVATE = { mode: 0o600, flush: true };

/** Lines of text in a file, which drops its older half when it is full. A position counts bytes. */
export class FileLog {
  constructor(
    private readonly path: string,
    private readonly maxBytes: number,
  ) {}

  async append(lines: readonly string[]): Promise<void> {
    await mkdir(dirname(this.path), { recursive: true, mode: 0o700 });
    // The newline comes first, so that what a crash cut short cannot spoil the next line.
    await appendFile(this.path, lines.map((line) => `\n${line}`).join(''), PRIVATE);
    if ((await stat(this.path)).size <= this.maxBytes) return;
    const all = await readFile(this.path);
    await writeFile(
      `${this.path}.new`,
      all.subarray(all.indexOf(NEWLINE, all.length - this.maxBytes / 2)),
      PRIVATE,
    );
    await rename(`${this.path}.new`, this.path);
  }

  /** A page of lines, from a position on. */
  async read(from: number): Promise<{ position: number; text: string }[]> {
    if (!existsSync(this.path)) return [];
    for (let bytes = PAGE_BYTES; ; bytes *= 4) {
      const page = await buffer(createReadStream(this.path, { start: from, end: from + bytes - 1 }));
      const lines = [...page.toString('latin1').matchAll(/[^\r\n]+/g)].map(({ index, 0: text }) => ({
        position: from + index,
        text,
      }));
      if (page.length < bytes || bytes > this.maxBytes) return lines;
      // The last may be cut short, and the first is one that the reader already has.
      if (lines.length > 2) return lines.slice(0, -1);
    }
  }

  async close(): Promise<void> {}
}
