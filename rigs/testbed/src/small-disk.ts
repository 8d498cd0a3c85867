import { execFileSync } from 'node:child_process';
import { rmSync, statfsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from './servers';

const MB = 2 ** 20;
/** What others may write while the disk shrinks, which fails if it then holds too much. */
const SLACK_MB = 48;

/** Only CI, which installs packages the same way, uses `sudo`. */
function asRoot(...command: [string, ...string[]]): void {
  const needsSudo = process.getuid?.() !== 0 && process.env.PARLOR_REQUIRE_ALL;
  const [program, ...args] = needsSudo ? (['sudo', '-n', ...command] as const) : command;
  execFileSync(program, args, { stdio: 'ignore' });
}

/** A real file system of a given size, in memory, that can be filled. */
export class SmallDisk {
  readonly folder = temporaryFolder();
  private readonly filler = join(this.folder, 'filler');

  constructor(private readonly megabytes: number) {
    const options = `size=${megabytes}m,mode=711,uid=${process.getuid?.()}`;
    try {
      asRoot('mount', '-t', 'tmpfs', '-o', options, 'tmpfs', this.folder);
    } catch (error) {
      rmSync(this.folder, { recursive: true });
      throw error;
    }
    process.once('exit', this.remove);
  }

  /** Leaves so much free. It shrinks the disk, which is instant, and then fills the rest. */
  fill(freeMb = 0): void {
    const { blocks, bfree, bsize } = statfsSync(this.folder);
    const spare = Math.max(0, bfree * bsize - (freeMb + SLACK_MB) * MB);
    this.resize(blocks * bsize - spare);
    try {
      const surplus = statfsSync(this.folder).bfree * bsize - freeMb * MB;
      writeFileSync(this.filler, Buffer.alloc(Math.max(0, surplus)), { flag: 'a' });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ENOSPC') throw error;
    }
  }

  makeRoom(): void {
    rmSync(this.filler, { force: true });
    this.resize(this.megabytes * MB);
  }

  readonly remove = (): void => {
    process.off('exit', this.remove);
    asRoot('umount', '--lazy', this.folder);
    rmSync(this.folder, { recursive: true });
  };

  private resize(bytes: number): void {
    asRoot('mount', '-o', `remount,size=${bytes}`, this.folder);
  }
}

/** Why no disk can be filled on this machine, or nothing if one can. */
export function missingSmallDisk(): string | undefined {
  try {
    new SmallDisk(1).remove();
    return undefined;
  } catch {
    return 'Filling a disk needs the right to mount a tmpfs: run as root on Linux.';
  }
}
