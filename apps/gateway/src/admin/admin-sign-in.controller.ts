import { createHash } from 'node:crypto';
import { Controller, Req, Res } from '@nestjs/common';
import {
  adminSignIn,
  adminSignOut,
  adminWhoAmI,
  type Call,
  type RateLimit,
  type ReplyOf,
} from '@parlor/contracts';
import type { FastifyReply } from 'fastify';
import type { ApiRequest } from '../http/api-request';
import { Checked, Serves } from '../http/serves';
import { RateLimiter } from '../limits/rate-limiter';
import { AdminSessions } from './admin-sessions';

const TRIES_BY_NAME: RateLimit = { requests: 10, seconds: 300 };

@Controller()
export class AdminSignInController {
  constructor(
    private readonly sessions: AdminSessions,
    private readonly limiter: RateLimiter,
  ) {}

  @Serves(adminSignIn)
  async signIn(
    @Checked() call: Call<typeof adminSignIn>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReplyOf<typeof adminSignIn>> {
    await this.limiter.admit(
      `admin-name:${createHash('sha256').update(call.input.name).digest('hex')}`,
      TRIES_BY_NAME,
    );
    return this.sessions.open(call, reply);
  }

  @Serves(adminSignOut)
  async signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<ReplyOf<typeof adminSignOut>> {
    await this.sessions.end(reply);
    return {};
  }

  @Serves(adminWhoAmI)
  async identify(@Req() request: ApiRequest): Promise<ReplyOf<typeof adminWhoAmI>> {
    return { admin: await this.sessions.adminOf(request) };
  }
}
