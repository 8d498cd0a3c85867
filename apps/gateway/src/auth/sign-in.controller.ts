import { createHmac } from 'node:crypto';
import { Controller, Res } from '@nestjs/common';
import {
  type Admission,
  admitByPassword,
  admitByRecoveryCode,
  type Call,
  endSessions,
  grantStarterCards,
  grantStarterDecks,
  nameKey,
  type RateLimit,
  recoverAccount,
  registerGuest,
  type ReplyOf,
  type SignedIn,
  signIn,
  signInAsGuest,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import type { FastifyReply } from 'fastify';
import { GatewaySettings } from '../gateway-settings';
import type { ApiRequest } from '../http/api-request';
import { Checked, Serves } from '../http/serves';
import { RateLimiter } from '../limits/rate-limiter';
import { cookieToken, setTokenCookie } from './cookie';
import { recoveryCodeFor } from './recovery-codes';
import { Tokens } from './tokens';

const TRIES_BY_NAME: RateLimit = { requests: 10, seconds: 300 };

/** The three ways to get a token. */
@Controller()
export class SignInController {
  constructor(
    private readonly rpc: Rpc,
    private readonly tokens: Tokens,
    private readonly limiter: RateLimiter,
    private readonly settings: GatewaySettings,
  ) {}

  @Serves(signInAsGuest)
  async asGuest(
    @Checked() call: Call<typeof signInAsGuest>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    const admission = await this.rpc.call(registerGuest, call);
    // Both services would hear of the player within a second, but the first battle cannot wait for that.
    const asPlayer = { playerId: admission.player.id, input: {}, cause: call.cause };
    await Promise.all([
      this.rpc.call(grantStarterCards, asPlayer),
      this.rpc.call(grantStarterDecks, asPlayer),
    ]);
    return this.welcome(admission, reply);
  }

  @Serves(signIn)
  async withPassword(
    @Checked() call: Call<typeof signIn>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SignedIn> {
    await this.countTry('password', call.input.name);
    const admission = await this.rpc.call(admitByPassword, call);
    await this.endReplacedSession(reply);
    return this.welcome(admission, reply);
  }

  @Serves(recoverAccount)
  async withRecoveryCode(
    @Checked() call: Call<typeof recoverAccount>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReplyOf<typeof recoverAccount>> {
    await this.countTry('recovery', call.input.name);
    const nextCode = recoveryCodeFor(this.settings.authSecret, call);
    const admission = await this.rpc.call(admitByRecoveryCode, {
      ...call,
      input: { ...call.input, nextCode },
    });
    await this.endReplacedSession(reply);
    return { ...(await this.welcome(admission, reply)), recoveryCode: nextCode };
  }

  /** Unknown names count like any other. The key is a hash, so that Redis holds nobody's name. */
  private countTry(kind: 'password' | 'recovery', name: string): Promise<void> {
    const key = createHmac('sha256', this.settings.authSecret)
      .update(`name ${nameKey(name)}`)
      .digest('hex');
    return this.limiter.admit(`${kind}:${key}`, TRIES_BY_NAME);
  }

  /** Otherwise the browser's other tabs would keep their sockets, as the player who was here before. */
  private async endReplacedSession(reply: FastifyReply): Promise<void> {
    const replaced = await this.tokens.bearerIfAny(cookieToken(reply.request.headers), true);
    const { cause } = reply.request as ApiRequest;
    if (replaced)
      await this.rpc.call(endSessions, {
        playerId: replaced.playerId,
        input: { only: replaced.sessionId },
        cause,
      });
  }

  private async welcome({ sessionId, player }: Admission, reply: FastifyReply): Promise<SignedIn> {
    const token = await this.tokens.issueFirst({ playerId: player.id, sessionId });
    setTokenCookie(reply, token, this.settings.tokenSeconds);
    return { token, player };
  }
}
