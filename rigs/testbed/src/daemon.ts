import { type ChildProcess, spawn, type SpawnOptions } from 'node:child_process';

const KEPT_OUTPUT = 200_000;

export interface DaemonOptions {
  readonly command: string;
  readonly args: readonly string[];
  readonly options?: SpawnOptions;
  /** What it prints when it is ready. */
  readonly ready: RegExp;
  readonly stopSignal?: NodeJS.Signals;
  readonly onOutput?: (text: string) => void;
}

/** A long-running child process that can be stopped, killed and started again. */
export class Daemon {
  /** The end of what it has printed since it last started. */
  output = '';
  /** How it last ended; null if by a signal. */
  exitCode: number | null | undefined;
  private child: ChildProcess | undefined;
  private exited: Promise<unknown> = Promise.resolve();

  constructor(private readonly definition: DaemonOptions) {}

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Resolves when it is ready. */
  start(): Promise<this> {
    const { command, args, options, ready, onOutput } = this.definition;
    const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
    const killWithUs = (): void => void child.kill(this.definition.stopSignal ?? 'SIGKILL');
    process.setMaxListeners(0).once('exit', killWithUs);
    [this.child, this.output] = [child, ''];
    let isReady = false;
    return new Promise((resolve, reject) => {
      this.exited = new Promise((done) => child.once('close', done).once('error', done)).then((cause) => {
        process.off('exit', killWithUs);
        [this.child, this.exitCode] = [undefined, child.exitCode];
        reject(new Error(`${[command, ...args].join(' ')} ended (${String(cause)}):\n${this.output}`));
      });
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding('utf8').on('data', (text: string) => {
          this.output = (this.output + text).slice(-KEPT_OUTPUT);
          onOutput?.(text);
          isReady ||= ready.test(this.output);
          if (isReady) resolve(this);
        });
      }
    });
  }

  async stop(signal = this.definition.stopSignal ?? 'SIGTERM'): Promise<void> {
    this.child?.kill(signal);
    await this.exited;
  }

  /** `kill -9`. */
  kill(): Promise<void> {
    return this.stop('SIGKILL');
  }
}
