import { type ChildProcess, fork } from 'node:child_process';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import type { Parsed, ParserName } from './parsing-process';

/** Far above what any file needs. CPU time, unlike the clock's, does not grow on a busy machine. */
const CAPS = { cpuSeconds: 5, heapMegabytes: 256, peakMegabytes: 768, hangMs: 60_000 };
const BUNDLE = resolve('test-results/fuzz/parsing-process.mjs');

/** Gives a way to parse a file in another process, which fails if the parser throws or passes a cap. */
export function withCappedParsers() {
  let child: ChildProcess | undefined;
  beforeAll(() =>
    build({
      entryPoints: [join(__dirname, 'parsing-process.ts')],
      outfile: BUNDLE,
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      packages: 'external',
    }),
  );
  const stop = () => void (child?.kill('SIGKILL'), (child = undefined));
  afterAll(stop);

  return async (parser: ParserName, file: Uint8Array, hangMs = CAPS.hangMs) => {
    const execArgv = [`--max-old-space-size=${CAPS.heapMegabytes}`];
    const parsing = (child ??= fork(BUNDLE, { execArgv, serialization: 'advanced', silent: true }));
    let [stderr, hang] = ['', undefined as NodeJS.Timeout | undefined];
    try {
      const { refusals, cpuSeconds, peakMegabytes } = await new Promise<Parsed>((done, failed) => {
        hang = setTimeout(() => failed(new Error('The parser hangs.')), hangMs);
        parsing.stderr!.on('data', (text) => (stderr += text));
        parsing.once('close', () => failed(new Error(`The parser crashed: ${stderr}`)));
        parsing.once('message', done).send([parser, file]);
      });
      expect(cpuSeconds).toBeLessThan(CAPS.cpuSeconds);
      expect(peakMegabytes).toBeLessThan(CAPS.peakMegabytes);
      return refusals;
    } catch (error) {
      stop();
      throw error;
    } finally {
      clearTimeout(hang);
      parsing.removeAllListeners('close').stderr!.removeAllListeners('data');
    }
  };
}
