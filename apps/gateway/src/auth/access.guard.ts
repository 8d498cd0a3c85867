import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type Access, PLAYER_HEADER, Problem } from '@parlor/contracts';
import type { FastifyReply } from 'fastify';
import { GatewaySettings } from '../gateway-settings';
import { type ApiRequest, endpointOf } from '../http/serves';
import { RateLimiter } from '../limits/rate-limiter';
import { presentedToken, setTokenCookie } from './cookie';
import { type Bearer, Tokens } from './tokens';

/** A cookie is renewed once it has used this much of its life: by default, after about a day. */
const RENEWAL_SHARE = 0.01;

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly tokens: Tokens,
    private readonly limiter: RateLimiter,
    private readonly settings: GatewaySettings,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const endpoint = endpointOf(context);
    if (!endpoint) return true;
    const http = context.switchToHttp();
    const request = http.getRequest<ApiRequest>();
    let bearer: Bearer | undefined;
    try {
      bearer = await this.identify(endpoint.access, presentedToken(request.headers));
    } finally {
      // Refused requests count too, against their address, so that tokens cannot be guessed at speed.
      await this.limiter.admitRequest(bearer?.playerId ?? request.ip, endpoint);
    }
    if (bearer?.isApiToken && (endpoint.http.ownerOnly || endpoint.access === 'admin'))
      throw new Problem(
        403,
        'owner_only',
        'An API token can only play. Sign in with your password to do this.',
      );
    const meant = request.headers[PLAYER_HEADER];
    if (bearer && meant && meant !== bearer.playerId)
      throw new Problem(
        401,
        'another_player',
        'This was meant for a player who is no longer signed in here.',
      );
    request.playerId = bearer?.playerId ?? null;
    request.sessionId = bearer?.sessionId;
    if (bearer && !bearer.isApiToken && !request.headers.authorization)
      await this.renewCookie(bearer, http.getResponse());
    return true;
  }

  private async identify(access: Access, token: string | undefined): Promise<Bearer | undefined> {
    if (access === 'public' || (access === 'admin' && this.tokens.isAdminToken(token))) return undefined;
    const bearer = await this.tokens.bearerOf(token);
    if (access === 'admin') throw new Problem(403, 'not_an_admin', 'Only an admin may do this.');
    return bearer;
  }

  private async renewCookie(bearer: Bearer, reply: FastifyReply): Promise<void> {
    const { issuedAt, expiresAt } = bearer;
    if (Date.now() - issuedAt < (expiresAt - issuedAt) * RENEWAL_SHARE) return;
    setTokenCookie(reply, await this.tokens.issue(bearer), this.settings.tokenSeconds);
  }
}
