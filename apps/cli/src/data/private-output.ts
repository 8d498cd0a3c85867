import { fchmodSync, fstatSync } from 'node:fs';

/** A shell's `>` makes a file that everyone can read. One that is not ours to change stays as it is. */
export function hideOutputFromOthers(): void {
  const output = fstatSync(process.stdout.fd);
  if (output.isFile() && output.uid === process.getuid?.()) fchmodSync(process.stdout.fd, 0o600);
}
