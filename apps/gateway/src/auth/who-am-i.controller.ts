import { Controller, Req } from '@nestjs/common';
import { type ReplyOf, whoAmI } from '@parlor/contracts';
import type { FastifyRequest } from 'fastify';
import { Serves } from '../http/serves';
import { presentedToken } from './cookie';
import { Tokens } from './tokens';

@Controller()
export class WhoAmIController {
  constructor(private readonly tokens: Tokens) {}

  @Serves(whoAmI)
  async identify(@Req() request: FastifyRequest): Promise<ReplyOf<typeof whoAmI>> {
    return { playerId: (await this.tokens.bearerIfAny(presentedToken(request.headers)))?.playerId ?? null };
  }
}
