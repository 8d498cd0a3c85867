import { createHmac, randomUUID } from 'node:crypto';

// Crockford's base 32, which leaves out the letters that are mistaken for digits.
const ALPHABET = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 20;

/**
 * A code such as `7K2QM-X9D4T-0BHRW-5NZ3F`. It follows from the player and the input, so that a repeat with the
 * same `commandId` shows the same code although nobody stored it.
 */
export function recoveryCodeFor(
  secret: string,
  { playerId, input }: { playerId: string | null; input: { commandId?: string } },
): string {
  const request = JSON.stringify(['recovery code', playerId, input, input.commandId ?? randomUUID()]);
  const bytes = createHmac('sha256', secret).update(request).digest().subarray(0, LENGTH);
  const letters = [...bytes].map((byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
  return letters.replace(/.{5}(?!$)/g, '$&-');
}
