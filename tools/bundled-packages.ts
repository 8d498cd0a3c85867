import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import type { Plugin } from 'esbuild';

/** These load files of their own by path: native code, WebAssembly, threads, modules or pages. */
const LEFT_OUT = /^(@electric-sql\/pglite|@node-rs\/argon2|jsonc-parser|piscina|pino|swagger-ui-dist)(\/|$)/;
const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const RESOLVING = Symbol('resolving');

function creditOf(folder: string): string {
  const manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as Record<string, string>;
  const texts = readdirSync(folder)
    .filter((name) => /^(licen[cs]e|notice|copying)/i.test(name))
    .map((name) => readFileSync(join(folder, name), 'utf8').trim());
  return [`${manifest.name} ${manifest.version} (${manifest.license})`, ...texts].join('\n\n');
}

/** Bundles the servers' packages, because finding their thousands of files is half of a start, and credits them. */
export const bundledPackages = (outdir: string): Plugin => ({
  name: 'bundled-packages',
  setup(build) {
    Object.assign(build.initialOptions, {
      packages: 'bundle',
      metafile: true,
      sourcesContent: false,
      banner: { js: `const require = (await import('node:module')).createRequire(import.meta.url);` },
    });
    build.onResolve({ filter: LEFT_OUT }, ({ path }) => ({ path, external: true }));
    // Bundled, a CommonJS package would have only a default export, and the types would not say so.
    build.onResolve({ filter: /^[^.]/ }, ({ path, importer, kind }) =>
      kind === 'dynamic-import' &&
      !importer.includes('node_modules') &&
      !isBuiltin(path) &&
      !path.startsWith('@parlor/')
        ? { errors: [{ text: `Import ${path} statically, in a module that is itself loaded late.` }] }
        : undefined,
    );
    // Nest and TypeORM name every driver that they could use, and load only those that are asked for.
    build.onResolve({ filter: /^[^.]/ }, async ({ path, importer, kind, resolveDir, pluginData }) => {
      if (pluginData === RESOLVING || isBuiltin(path) || !/node_modules.(@nestjs|typeorm)/.test(importer))
        return undefined;
      const { errors } = await build.resolve(path, { kind, resolveDir, pluginData: RESOLVING });
      return errors.length > 0 ? { path, external: true } : undefined;
    });
    build.onEnd(({ metafile }) => {
      const folders = new Set(
        Object.keys(metafile?.inputs ?? {}).flatMap((file) => PACKAGE_FOLDER.exec(file)?.[0] ?? []),
      );
      writeFileSync(
        join(outdir, 'THIRD-PARTY-LICENSES.txt'),
        [...folders].sort().map(creditOf).join('\n\n-----\n\n'),
      );
    });
  },
});
