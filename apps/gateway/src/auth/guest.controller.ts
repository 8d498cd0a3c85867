import { Controller, Res } from '@nestjs/common';
import {
  type Call,
  grantStarterCards,
  grantStarterDecks,
  registerGuest,
  type ReplyOf,
  signInAsGuest,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import type { FastifyReply } from 'fastify';
import { Checked, Serves } from '../http/serves';
import { setTokenCookie } from './credentials';
import { Tokens } from './tokens';

@Controller()
export class GuestController {
  constructor(
    private readonly rpc: Rpc,
    private readonly tokens: Tokens,
  ) {}

  @Serves(signInAsGuest)
  async signIn(
    @Checked() call: Call<typeof signInAsGuest>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ReplyOf<typeof signInAsGuest>> {
    const player = await this.rpc.call(registerGuest, call);
    // Both services would hear of the player within a second, but the first battle cannot wait for that.
    const asPlayer = { playerId: player.id, input: {} };
    await Promise.all([
      this.rpc.call(grantStarterCards, asPlayer),
      this.rpc.call(grantStarterDecks, asPlayer),
    ]);
    const token = await this.tokens.issue(player.id);
    setTokenCookie(reply, token);
    return { token, player };
  }
}
