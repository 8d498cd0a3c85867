import { Controller } from '@nestjs/common';
import { type Call, listCustomCards, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { CustomCards } from './custom-cards';

@Controller()
export class CustomController {
  constructor(private readonly cards: CustomCards) {}

  @Answers(listCustomCards)
  async list({ playerId }: Call<typeof listCustomCards>): Promise<ReplyOf<typeof listCustomCards>> {
    return { items: await this.cards.ownedBy(playerId) };
  }
}
