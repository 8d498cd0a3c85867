import type { webcrypto } from 'node:crypto';
import { succeeds } from '@parlor/service-kit';
import { compactVerify, SignJWT } from 'jose';
import { type Claims, hmac } from './claims';

const ALGORITHM = { name: 'HMAC', hash: 'SHA-256' };

/** Signs tokens with one secret, and checks its signatures. */
export class Signer {
  readonly id: string;
  private readonly key: Promise<webcrypto.CryptoKey>;

  constructor(secret: string) {
    this.id = hmac(secret, 'key id').slice(0, 8);
    this.key = crypto.subtle.importKey('raw', Buffer.from(secret), ALGORITHM, false, ['sign', 'verify']);
  }

  async sign(claims: Claims): Promise<string> {
    return new SignJWT(claims).setProtectedHeader({ alg: 'HS256' }).sign(await this.key);
  }

  async hasSigned(token: string): Promise<boolean> {
    return succeeds(compactVerify(token, await this.key, { algorithms: ['HS256'] }));
  }
}
