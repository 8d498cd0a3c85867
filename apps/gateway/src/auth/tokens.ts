import { Injectable } from '@nestjs/common';
import { overloaded, Problem, unavailable } from '@parlor/contracts';
import { Clock } from '@parlor/service-kit';
import { GatewaySettings } from '../gateway-settings';
import { belongsTo, type Claims, claimsIn, hmac, holdsKey, isSameSecret, sealOf } from './claims';
import { OpenSessions, type SessionState } from './open-sessions';
import { Signer } from './signer';

/** Whom a token speaks for. Its times are in milliseconds. */
export interface Bearer {
  readonly playerId: string;
  readonly sessionId: string;
  /** 0 for a token that has no key or an old signature, which makes it due for renewal. */
  readonly issuedAt: number;
  readonly expiresAt: number;
  readonly isApiToken: boolean;
  /** A guest has no other way in, so their token goes on working after it expires. */
  readonly isGuest: boolean;
  readonly key?: string;
}

type Owner = Pick<Bearer, 'playerId' | 'sessionId'>;

/** Anyone can write a token that no known secret signed, and checking it takes a call to accounts. */
const MAX_UNSIGNED_CHECKS = 100;

interface Terms {
  readonly evenIfBanned?: boolean;
  /** Says that the sender has had their share of those calls. */
  readonly isOverdrawn?: () => boolean | undefined;
}

const invalidToken = (): Problem =>
  new Problem(401, 'invalid_token', 'The token is not valid, or has expired. Sign in again.');

/** A token needs its session's key as well as a signature. Behind the gateway, services trust the player id. */
@Injectable()
export class Tokens {
  private readonly current: Signer;
  private readonly signers: Signer[];
  private unsignedChecks = 0;

  constructor(
    private readonly settings: GatewaySettings,
    private readonly sessions: OpenSessions,
    private readonly clock: Clock,
  ) {
    this.current = new Signer(settings.authSecret);
    this.signers = [this.current, ...settings.previousAuthSecrets.map((secret) => new Signer(secret))];
  }

  /** For a session that has just been opened. */
  async issueFirst(owner: Owner): Promise<string> {
    return this.sign(owner, await this.keyFor(owner, true), this.lifetime());
  }

  /** It holds no time, so it never expires, and a repeated request gets the same one. */
  async issueApiToken(owner: Owner): Promise<string> {
    return this.sign(owner, await this.keyFor(owner, true), { api: true });
  }

  /** A token that expires later than the bearer's. */
  async issue(bearer: Bearer): Promise<string> {
    const { key, sessionId } = bearer;
    const proof = key
      ? { key, salt: (await this.sessions.stateOf(sessionId)).details?.salt }
      : await this.keyFor(bearer, false);
    return this.sign(bearer, proof, this.lifetime());
  }

  /** Rejects with a 401 if the token is dead, a 403 if its player is banned, and a 503 if that cannot be known. */
  async bearerOf(
    token: string | undefined,
    { evenIfBanned = false, isOverdrawn }: Terms = {},
  ): Promise<Bearer> {
    if (!token) throw new Problem(401, 'not_signed_in', 'Send a token. POST /api/v1/auth/guest gives one.');
    const claims = claimsIn(token);
    if (!claims) throw invalidToken();
    const { sub: playerId, sid: sessionId, api: isApiToken = false, iat = 0, exp = 0, kid } = claims;
    const isSigned = await this.isSigned(token, claims);
    if (!isSigned && isOverdrawn?.()) throw overloaded();
    const { refusal, details } = await this.stateOf(sessionId, isSigned, evenIfBanned);
    if (refusal && (refusal.status === 401 || (isSigned && !details && !evenIfBanned))) throw refusal;

    const expiresAt = isApiToken ? Infinity : exp * 1000;
    const hasExpired = expiresAt <= this.clock.now();
    if (!details && (!isSigned || hasExpired)) throw unavailable();
    if (details && (!belongsTo(details, claims, isSigned) || (hasExpired && !details.isGuest)))
      throw invalidToken();
    if (refusal && !evenIfBanned) throw refusal;
    // After a restore, a session from version 0.1.0 may not know its key yet.
    const key = !details || holdsKey(claims, details) ? claims.key : undefined;
    if (key && details?.keyless === 'accepted') await this.sessions.retireKeylessTokens(playerId, sessionId);

    const issuedAt = key && kid === this.current.id ? iat * 1000 : 0;
    return { playerId, sessionId, issuedAt, expiresAt, isApiToken, isGuest: details?.isGuest ?? false, key };
  }

  /** The same, but nobody for a token that is missing or dead. */
  bearerIfAny(token: string | undefined, evenIfBanned = false): Promise<Bearer | undefined> {
    return this.bearerOf(token, { evenIfBanned }).catch((error: unknown) => {
      if (error instanceof Problem && error.status === 401) return undefined;
      throw error;
    });
  }

  isAdminToken(token: string | undefined): boolean {
    return token !== undefined && isSameSecret(token, this.settings.adminToken);
  }

  /** False if it names a secret that has been replaced. Rejects if its signature is wrong. */
  private async isSigned(token: string, { kid }: Claims): Promise<boolean> {
    const signers = this.signers.filter(({ id }) => kid === undefined || id === kid);
    if (signers.length === 0) return false;
    for (const signer of signers) if (await signer.hasSigned(token)) return true;
    throw invalidToken();
  }

  private async stateOf(sessionId: string, isSigned: boolean, evenIfBanned: boolean): Promise<SessionState> {
    if (isSigned)
      return evenIfBanned ? this.sessions.detailedStateOf(sessionId) : this.sessions.stateOf(sessionId);
    if (this.unsignedChecks >= MAX_UNSIGNED_CHECKS) throw overloaded();
    this.unsignedChecks++;
    return this.sessions.detailedStateOf(sessionId).finally(() => this.unsignedChecks--);
  }

  private keyFor({ sessionId }: Owner, isFirstToken: boolean): ReturnType<OpenSessions['issueKey']> {
    const seed = hmac(this.settings.authSecret, `session ${sessionId}`);
    return this.sessions.issueKey(sessionId, { seed, isFirstToken });
  }

  private lifetime(): Pick<Claims, 'iat' | 'exp'> {
    const iat = Math.floor(this.clock.now() / 1000);
    return { iat, exp: iat + this.settings.tokenSeconds };
  }

  private sign(
    { playerId, sessionId }: Owner,
    { key, salt }: { key?: string; salt?: string | null },
    terms: Pick<Claims, 'iat' | 'exp' | 'api'>,
  ): Promise<string> {
    const claims = { sid: sessionId, sub: playerId, ...terms, key, kid: this.current.id };
    return this.current.sign(salt ? { ...claims, seal: sealOf(claims, salt) } : claims);
  }
}
