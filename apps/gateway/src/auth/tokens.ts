import { createHash, timingSafeEqual, type webcrypto } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { Problem } from '@parlor/contracts';
import { jwtVerify, SignJWT } from 'jose';
import { GatewaySettings } from '../gateway-settings';
import { OpenSessions } from './open-sessions';

/** Whom a token speaks for. Its times are in milliseconds. */
export interface Bearer {
  readonly playerId: string;
  readonly sessionId: string;
  readonly issuedAt: number;
  readonly expiresAt: number;
  readonly isApiToken: boolean;
}

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

/** Only the gateway holds the secret. Behind it, services trust the player id that it sends. */
@Injectable()
export class Tokens {
  private readonly key: Promise<webcrypto.CryptoKey>;

  constructor(
    private readonly settings: GatewaySettings,
    private readonly sessions: OpenSessions,
  ) {
    const algorithm = { name: 'HMAC', hash: 'SHA-256' };
    this.key = crypto.subtle.importKey('raw', Buffer.from(settings.authSecret), algorithm, false, [
      'sign',
      'verify',
    ]);
  }

  async issue({ playerId, sessionId }: Pick<Bearer, 'playerId' | 'sessionId'>): Promise<string> {
    return new SignJWT({ sid: sessionId })
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(playerId)
      .setIssuedAt()
      .setExpirationTime(`${this.settings.tokenSeconds}s`)
      .sign(await this.key);
  }

  /** It holds no time, so it never expires, and a repeated request gets the same one. */
  async issueApiToken({ playerId, sessionId }: Pick<Bearer, 'playerId' | 'sessionId'>): Promise<string> {
    return new SignJWT({ sid: sessionId, api: true })
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(playerId)
      .sign(await this.key);
  }

  /** What a genuine, unexpired token says, whether or not its session is still open. */
  async read(token: string): Promise<Bearer | undefined> {
    const verified = await jwtVerify(token, await this.key, { algorithms: ['HS256'] }).catch(() => undefined);
    const { sub, sid, api, iat = 0, exp = 0 } = verified?.payload ?? {};
    if (!sub || typeof sid !== 'string') return undefined;
    const isApiToken = api === true;
    const expiresAt = isApiToken ? Infinity : exp * 1000;
    return { playerId: sub, sessionId: sid, issuedAt: iat * 1000, expiresAt, isApiToken };
  }

  /** Rejects with a 401 if the token is dead, a 403 if its player is banned, and a 503 if that cannot be known. */
  async bearerOf(token: string | undefined, evenIfBanned = false): Promise<Bearer> {
    if (!token) throw new Problem(401, 'not_signed_in', 'Send a token. POST /api/v1/auth/guest gives one.');
    const bearer = await this.read(token);
    if (!bearer)
      throw new Problem(401, 'invalid_token', 'The token is not valid, or has expired. Sign in again.');
    const refusal = await this.sessions.refusalOf(bearer.sessionId);
    if (refusal && !(evenIfBanned && refusal.code === 'banned')) throw refusal;
    return bearer;
  }

  isAdminToken(token: string | undefined): boolean {
    return token !== undefined && timingSafeEqual(digest(token), digest(this.settings.adminToken));
  }
}
