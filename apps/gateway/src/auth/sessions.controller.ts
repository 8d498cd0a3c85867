import { Controller, Res } from '@nestjs/common';
import {
  type Call,
  endSessions,
  Problem,
  renewToken,
  type ReplyOf,
  signOut,
  signOutEverywhere,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import type { FastifyReply } from 'fastify';
import { Checked, Serves } from '../http/serves';
import { clearTokenCookie, presentedToken } from './cookie';
import { SessionId } from './session-id';
import { Tokens } from './tokens';

@Controller()
export class SessionsController {
  constructor(
    private readonly rpc: Rpc,
    private readonly tokens: Tokens,
  ) {}

  @Serves(renewToken)
  async renew(
    @Checked() _call: Call<typeof renewToken>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReplyOf<typeof renewToken>> {
    // The cookie is HttpOnly, and this route must not hand its worth to a page's scripts.
    if (!reply.request.headers.authorization) {
      throw new Problem(400, 'bearer_token_needed', 'Send the token as a bearer. A cookie renews by itself.');
    }
    return {
      token: await this.tokens.issue(await this.tokens.bearerOf(presentedToken(reply.request.headers))),
    };
  }

  @Serves(signOut)
  signOut(
    @Checked() { playerId }: Call<typeof signOut>,
    @SessionId() sessionId: string,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReplyOf<typeof signOut>> {
    return this.end({ playerId, input: { only: sessionId } }, reply);
  }

  @Serves(signOutEverywhere)
  signOutEverywhere(
    @Checked() call: Call<typeof signOutEverywhere>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReplyOf<typeof signOutEverywhere>> {
    return this.end(call, reply);
  }

  private async end(call: Call<typeof endSessions>, reply: FastifyReply): Promise<ReplyOf<typeof signOut>> {
    await this.rpc.call(endSessions, call);
    clearTokenCookie(reply);
    return {};
  }
}
