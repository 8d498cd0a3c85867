import { Controller, Req } from '@nestjs/common';
import { Problem, type ReplyOf, whoAmI } from '@parlor/contracts';
import type { FastifyRequest } from 'fastify';
import { Serves } from '../http/serves';
import { presentedToken } from './cookie';
import { Tokens } from './tokens';

@Controller()
export class WhoAmIController {
  constructor(private readonly tokens: Tokens) {}

  @Serves(whoAmI)
  async identify(@Req() request: FastifyRequest): Promise<ReplyOf<typeof whoAmI>> {
    try {
      return { playerId: (await this.tokens.bearerOf(presentedToken(request.headers))).playerId };
    } catch (error) {
      if (error instanceof Problem && error.status === 401) return { playerId: null };
      throw error;
    }
  }
}
