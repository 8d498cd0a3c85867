import { Controller } from '@nestjs/common';
import { CATALOG } from '@parlor/card-catalog';
import { listCards, type ReplyOf } from '@parlor/contracts';
import { Answers, encode, type Encoded } from '@parlor/messaging';

@Controller()
export class CatalogController {
  private readonly cards = encode({ items: [...CATALOG.cards] });

  @Answers(listCards)
  list(): Encoded<ReplyOf<typeof listCards>> {
    return this.cards;
  }
}
