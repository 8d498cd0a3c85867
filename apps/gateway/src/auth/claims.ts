import { createHash, createHmac, timingSafeEqual } from 'node:crypto';
import { id, type SessionDetails } from '@parlor/contracts';
import { decodeJwt } from 'jose';
import { z } from 'zod';

/** What a token says. Its times are in seconds, and an API token has none. Version 0.1.0 wrote no more. */
const claims = z.object({
  sub: id,
  sid: id,
  api: z.literal(true).optional(),
  iat: z.number().optional(),
  exp: z.number().optional(),
  /** Proves that the token came from its session. Accounts keeps only the hash. */
  key: z.string().optional(),
  /** Names the AUTH_SECRET that signed it. */
  kid: z.string().optional(),
  /** Stands in for the signature once that secret has been replaced. */
  seal: z.string().optional(),
});
export type Claims = z.infer<typeof claims>;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export const isSameSecret = (one: string, other: string): boolean =>
  timingSafeEqual(digest(one), digest(other));

export const hmac = (key: string, text: string): string =>
  createHmac('sha256', key).update(text).digest('base64url');

/** Unchecked: anyone could have written them. */
export function claimsIn(token: string): Claims | undefined {
  try {
    return claims.parse(decodeJwt(token));
  } catch {
    return undefined;
  }
}

export const sealOf = ({ sub, sid, api, iat, exp, kid }: Claims, salt: string): string =>
  hmac(salt, JSON.stringify(['seal', sub, sid, api, iat, exp, kid]));

export const holdsKey = ({ key }: Claims, { keyHashes }: SessionDetails): boolean =>
  key !== undefined && keyHashes.includes(digest(key).toString('base64url'));

/** Whether a token was issued for this session. `isSigned` says that a known secret signed it. */
export function belongsTo(session: SessionDetails, said: Claims, isSigned: boolean): boolean {
  if (said.sub !== session.playerId || (said.api ?? false) !== session.isApiToken) return false;
  if (isSigned) return holdsKey(said, session) || session.keyless !== 'refused';
  return holdsKey(said, session) && isSameSecret(said.seal ?? '', sealOf(said, session.salt ?? ''));
}
