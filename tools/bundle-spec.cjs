// A jest transform for specs that run hot loops. Jest reaches every import through a getter and every
// global through its sandbox, which slows such loops several times over. A bundle needs neither.
const { Buffer } = require('node:buffer');
const { buildSync } = require('esbuild');

const bundle = (path) =>
  buildSync({
    entryPoints: [path],
    outfile: path.replace(/ts$/, 'js'),
    write: false,
    bundle: true,
    packages: 'external',
    platform: 'node',
    sourcemap: 'inline',
    banner: { js: 'const { Array, Math, Number } = globalThis;' },
  }).outputFiles[0];

module.exports = {
  // The spec's own text is not enough: a change to anything that it imports must count.
  getCacheKey: (_source, path) => Buffer.from(bundle(path).hash).toString('hex'),
  process: (_source, path) => ({ code: bundle(path).text }),
};
