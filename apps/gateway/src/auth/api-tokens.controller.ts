import { Controller } from '@nestjs/common';
import { addApiToken, type Call, createApiToken, type ReplyOf } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Checked, Serves } from '../http/serves';
import { Tokens } from './tokens';

@Controller()
export class ApiTokensController {
  constructor(
    private readonly rpc: Rpc,
    private readonly tokens: Tokens,
  ) {}

  @Serves(createApiToken)
  async create(@Checked() call: Call<typeof createApiToken>): Promise<ReplyOf<typeof createApiToken>> {
    const made = await this.rpc.call(addApiToken, call);
    return {
      ...made,
      token: await this.tokens.issueApiToken({ playerId: call.playerId, sessionId: made.id }),
    };
  }
}
