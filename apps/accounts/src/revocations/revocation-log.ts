import { resolve } from 'node:path';
import { NatsLog } from '@parlor/messaging';
import { causeOf, serverAccess, type Settings, StartupError } from '@parlor/service-kit';
import { FileLog } from './file-log';
import { parseRevocation, type Revocation } from './revocation';

const MAX_BYTES = 64 * 1024 * 1024;

export interface Entry {
  readonly position: number;
  /** Missing if the line is damaged. */
  readonly revocation: Revocation | undefined;
}

/** The file that holds the log, unless NATS does. */
export const revocationFile = ({
  NATS_URL,
  DATA_DIR,
}: Pick<Settings, 'NATS_URL' | 'DATA_DIR'>): string | undefined =>
  NATS_URL ? undefined : resolve(DATA_DIR, 'revocations');

/** Every revocation, in order. It is kept outside the database, so that it does not go back with it. */
export class RevocationLog {
  private constructor(private readonly lines: FileLog | NatsLog) {}

  static inFile(path: string): RevocationLog {
    return new RevocationLog(new FileLog(path, MAX_BYTES));
  }

  static async open(settings: Settings): Promise<RevocationLog> {
    const access = serverAccess(settings, 'NATS');
    if (!access) return RevocationLog.inFile(revocationFile(settings) as string);
    const options = { name: 'revocations', maxBytes: MAX_BYTES, replicas: settings.NATS_REPLICAS };
    const lines = await NatsLog.connect(access, options).catch((error: unknown) => {
      throw new StartupError(`Cannot use NATS at NATS_URL: ${causeOf(error)}.`);
    });
    return new RevocationLog(lines);
  }

  async append(revocations: readonly Revocation[]): Promise<void> {
    if (revocations.length > 0) await this.lines.append(revocations.map((one) => JSON.stringify(one)));
  }

  /** The entry at a position, if there is one. */
  async at(position: number): Promise<Revocation | undefined> {
    const [line] = await this.lines.read(position);
    return line?.position === position ? parseRevocation(line.text) : undefined;
  }

  /** The entries after the one at a position, or all of them, a page at a time. */
  async *pages(after?: number): AsyncGenerator<Entry[]> {
    for (;;) {
      const lines = (await this.lines.read(after ?? 0)).filter(({ position }) => position !== after);
      if (lines.length === 0) return;
      yield lines.map(({ position, text }) => ({ position, revocation: parseRevocation(text) }));
      after = lines.at(-1)?.position;
    }
  }

  close(): Promise<void> {
    return this.lines.close();
  }
}
