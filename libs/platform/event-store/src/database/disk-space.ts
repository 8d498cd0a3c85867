/** Postgres's own code for it. */
export const DISK_FULL = '53100';

/** Reads and deletions go on while a disk is full. */
const ADDS_DATA = /^\s*UPDATE\b|\bINSERT INTO\b/;

/** How a database tells its operator what happens to it. */
export type Report = (message: string, err?: unknown) => void;

/** Whether a database's disk can take more. Each change is reported once. */
export class DiskSpace {
  private shortage: string | undefined;

  constructor(private readonly report: Report) {}

  get isShort(): boolean {
    return this.shortage !== undefined;
  }

  ranOut(shortage: string): void {
    if (!this.isShort) this.report(`${shortage}. Writes are refused until there is room`);
    this.shortage = shortage;
  }

  found(): void {
    if (this.isShort) this.report('The disk has room again, and writes are taken');
    this.shortage = undefined;
  }

  /** The error for a statement that must not be sent. */
  refusalOf(text: string): Error | undefined {
    if (!this.isShort || !ADDS_DATA.test(text)) return undefined;
    return Object.assign(new Error(`${this.shortage}: make room`), { code: DISK_FULL });
  }
}
