import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Writes a gzipped copy beside each script and stylesheet, for the gateway to send instead. */
export const precompress = (): Plugin => ({
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    const texts = Object.values(bundle).filter(({ fileName }) => /\.(js|css)$/.test(fileName));
    for (const file of texts) {
      const zipped = await promisify(gzip)(file.type === 'chunk' ? file.code : file.source, { level: 9 });
      await writeFile(join(dir, `${file.fileName}.gz`), zipped);
    }
  },
});
