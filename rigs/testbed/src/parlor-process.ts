import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { Daemon } from './daemon';

export type Environment = Readonly<Record<string, string | undefined>>;

/** Tests, benchmarks and tools all run from the repository's root, against the built product. */
const PARLOR = resolve('bin/parlor.js');

/** Only the given settings: a developer's own DATABASE_URL must never reach a test. */
const environment = (settings: Environment): NodeJS.ProcessEnv => ({
  PATH: process.env.PATH,
  TMPDIR: process.env.TMPDIR,
  ...settings,
});

export const parlorDaemon = (
  args: string[],
  settings: Environment,
  onOutput?: (text: string) => void,
): Daemon =>
  new Daemon({
    command: process.execPath,
    args: [PARLOR, ...args],
    options: { env: environment(settings) },
    ready: /Parlor is ready at|"msg":"Serving"/,
    onOutput,
  });

export interface Finished {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

const RUN_LIMIT_MS = 100_000;

/** Runs a `parlor` command to its end. */
export function runParlor(
  args: string[],
  settings: Environment = {},
  limitMs = RUN_LIMIT_MS,
  input?: string,
): Promise<Finished> {
  return new Promise((done) => {
    const options = { env: environment(settings), timeout: limitMs };
    const child = execFile(process.execPath, [PARLOR, ...args], options, (_error, stdout, stderr) =>
      done({ code: child.exitCode, stdout, stderr }),
    );
    if (input !== undefined) child.stdin?.end(input);
  });
}
