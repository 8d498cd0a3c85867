import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { type Access, Problem } from '@parlor/contracts';
import { type ApiRequest, endpointOf } from '../http/serves';
import { RateLimiter } from '../limits/rate-limiter';
import { presentedToken } from './credentials';
import { Tokens } from './tokens';

@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly tokens: Tokens,
    private readonly limiter: RateLimiter,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const endpoint = endpointOf(context);
    if (!endpoint) return true;
    const request = context.switchToHttp().getRequest<ApiRequest>();
    request.playerId = null;
    try {
      request.playerId = await this.identify(endpoint.access, presentedToken(request.headers));
    } finally {
      // Refused requests count too, against their address, so that tokens cannot be guessed at speed.
      await this.limiter.admitRequest(request.playerId ?? request.ip, endpoint);
    }
    return true;
  }

  private async identify(access: Access, token: string | undefined): Promise<string | null> {
    if (access === 'public' || (access === 'admin' && this.tokens.isAdminToken(token))) return null;
    const playerId = await this.tokens.playerOf(token);
    if (access === 'admin') throw new Problem(403, 'not_an_admin', 'Only an admin may do this.');
    return playerId;
  }
}
