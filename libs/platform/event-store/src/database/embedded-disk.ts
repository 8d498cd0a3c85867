import { existsSync, rmSync, statfsSync, writeFileSync, writeSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Report, DiskSpace } from './disk-space';

const MB = 2 ** 20;
/** Postgres cannot go on without its next file of write-ahead log, which takes 16 MB at once. */
const RESERVE_MB = 18;
/** Writes stop below the first figure, and resume at the second. */
const FREE_MB = { toStop: 32, toResume: 40 };

export const freeMegabytes = (path: string): number => {
  const { bavail, bsize } = statfsSync(path);
  return Math.floor((bavail * bsize) / MB);
};

/**
 * The disk under the embedded database. PGlite spins for ever if it cannot write its log, so writes stop
 * early, and a file holds space in reserve against another program that takes the rest.
 */
export class EmbeddedDisk {
  readonly space: DiskSpace;
  private readonly parent: string;
  private readonly reserve: string;

  constructor(folder: string, report: Report) {
    [this.space, this.parent, this.reserve] = [new DiskSpace(report), dirname(folder), `${folder}.reserve`];
  }

  get freeMb(): number {
    return freeMegabytes(this.parent);
  }

  /** Throws unless there is that much, besides what Postgres itself may need. */
  demand(megabytes: number): void {
    this.releaseReserve();
    if (this.freeMb < megabytes + RESERVE_MB)
      throw new Error(`${this.shortage(megabytes + FREE_MB.toResume)}: make room`);
  }

  /** It takes microseconds, so it is done before each statement. */
  measure(): DiskSpace {
    if (this.freeMb >= (this.space.isShort ? FREE_MB.toResume : FREE_MB.toStop)) this.space.found();
    else this.space.ranOut(this.shortage(FREE_MB.toResume));
    return this.space;
  }

  keepReserve(): void {
    if (!existsSync(this.reserve) && this.freeMb >= FREE_MB.toResume + RESERVE_MB)
      writeFileSync(this.reserve, Buffer.alloc(RESERVE_MB * MB));
  }

  /** Returns whether there was one. */
  releaseReserve(): boolean {
    const existed = existsSync(this.reserve);
    rmSync(this.reserve, { force: true });
    return existed;
  }

  /** The last resort. The database recovers as it does from a crash. */
  giveUp(): never {
    const advice = 'Make room, and start Parlor again. Nothing that was confirmed is lost.';
    writeSync(process.stderr.fd, `${this.shortage(FREE_MB.toResume)}. ${advice}\n`);
    return process.exit(1);
  }

  private shortage(neededMb: number): string {
    return `The disk of ${this.parent} is full (${this.freeMb} MB are free, and Parlor needs ${neededMb})`;
  }
}
