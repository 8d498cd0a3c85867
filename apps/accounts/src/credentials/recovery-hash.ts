import { createHash } from 'node:crypto';

/**
 * Reads a code as people copy it: in either case, with any separators, and with O for 0 or I and L for 1.
 * A code has 100 random bits, so a fast hash is enough.
 */
export function recoveryHash(code: string): string {
  const plain = code
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^0-9A-Z]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  return createHash('sha256').update(plain).digest('hex');
}
