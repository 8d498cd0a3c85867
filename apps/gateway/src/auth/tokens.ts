import { createHash, timingSafeEqual, type webcrypto } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Problem } from '@parlor/contracts';
import { jwtVerify, SignJWT } from 'jose';
import { GatewaySettings } from '../gateway-settings';

export const TOKEN_SECONDS = 90 * 86_400;

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Only the gateway holds the secret. Behind it, services trust the player id that it sends. */
@Injectable()
export class Tokens {
  private readonly key: Promise<webcrypto.CryptoKey>;

  constructor(private readonly settings: GatewaySettings) {
    const algorithm = { name: 'HMAC', hash: 'SHA-256' };
    this.key = crypto.subtle.importKey('raw', Buffer.from(settings.authSecret), algorithm, false, [
      'sign',
      'verify',
    ]);
  }

  async issue(playerId: string): Promise<string> {
    return new SignJWT()
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(playerId)
      .setIssuedAt()
      .setExpirationTime(`${TOKEN_SECONDS}s`)
      .sign(await this.key);
  }

  /** The token's player, or a 401. */
  async playerOf(token: string | undefined): Promise<string> {
    if (!token) throw new Problem(401, 'not_signed_in', 'Send a token. POST /api/v1/auth/guest gives one.');
    const verified = await jwtVerify(token, await this.key, { algorithms: ['HS256'] }).catch(() => undefined);
    const playerId = verified?.payload.sub;
    if (!playerId)
      throw new Problem(401, 'invalid_token', 'The token is not valid, or has expired. Sign in again.');
    return playerId;
  }

  isAdminToken(token: string | undefined): boolean {
    return token !== undefined && timingSafeEqual(digest(token), digest(this.settings.adminToken));
  }
}
