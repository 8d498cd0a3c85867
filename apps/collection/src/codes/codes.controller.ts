import { randomBytes, randomUUID } from 'node:crypto';
import { Controller } from '@nestjs/common';
import { type Call, codeClaimed, type Heard, mintCodes, redeemCode, type ReplyOf } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Hears } from '@parlor/messaging';
import { knownCard } from '../catalog/known-card';
import { collections } from '../owned/collection.aggregate';
import { Collector } from '../owned/collector';
import { cardGainedIn, gain, refuseIfErased } from '../owned/gaining';
import { codes, decideClaim, decideMint, mintedCode } from './code';
import { codeBatches, decideBatch } from './code-batch';
import { deriveCode, hashOfCode, sha256 } from './code-text';

@Controller()
export class CodesController {
  constructor(
    private readonly store: EventStore,
    private readonly collector: Collector,
  ) {}

  @Answers(mintCodes)
  async mint({ input }: Call<typeof mintCodes>): Promise<ReplyOf<typeof mintCodes>> {
    const secret = input.commandId ?? randomUUID();
    const order = {
      salt: randomBytes(32).toString('hex'),
      cardIds: input.cardIds.map((id) => knownCard(id).id),
    };
    const { state: batch } = await this.store
      .streams(codeBatches)
      .execute(sha256(secret), { creates: true, decide: (ordered) => decideBatch(ordered, order) });
    const items = batch.cardIds.map((cardId, index) => ({
      cardId,
      code: deriveCode(batch.salt, secret, index),
    }));
    await Promise.all(
      items.map(({ cardId, code }) =>
        this.store
          .streams(codes)
          .execute(hashOfCode(code), { creates: true, decide: (minted) => decideMint(minted, cardId) }),
      ),
    );
    return { items };
  }

  /** The code's stream settles who gets the card; the player's stream then takes it, once. */
  @Answers(redeemCode)
  async redeem({ playerId, input }: Call<typeof redeemCode>): Promise<ReplyOf<typeof redeemCode>> {
    const codeHash = hashOfCode(input.code);
    refuseIfErased((await this.store.streams(collections).read(playerId)).state);
    const claim = await this.store.streams(codes).execute(codeHash, {
      commandId: input.commandId && `${playerId}:${input.commandId}`,
      decide: (code) => decideClaim(code, playerId),
    });
    const card = knownCard(mintedCode(claim.state).cardId);
    const { events } = await this.collector.command(playerId, 'code', codeHash, (state) => [
      gain(state, card, 'code'),
    ]);
    return { card: cardGainedIn(events), repeated: claim.events.length === 0 };
  }

  @Hears(codeClaimed)
  async deliver({ data: { playerId, codeHash, cardId } }: Heard<typeof codeClaimed>): Promise<void> {
    await this.collector.count(playerId, 'code', codeHash, (state) => [
      gain(state, knownCard(cardId), 'code'),
    ]);
  }
}
