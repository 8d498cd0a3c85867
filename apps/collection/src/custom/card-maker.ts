import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { RULESET } from '@parlor/card-rules';
import { type Call, type createCustomCard, CUSTOM_CARD_PREFIX, Problem } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Clock, Log } from '@parlor/service-kit';
import { CardWords, type Words } from './card-words.entity';
import { ModelComposer } from './composing/model-composer';
import { composeOffline } from './composing/offline-composer';
import { CustomSettings } from './custom-settings';
import { customCardStats } from './numbers';
import { decideMake, requireRoom, type Today, type WorkshopEvent } from './workshop';
import { workshops } from './workshop.aggregate';

type Order = Call<typeof createCustomCard>;

const cardMadeBy = ([event]: readonly WorkshopEvent[]): string | undefined =>
  event?.type === 'CustomCardMade' ? event.stats.id : undefined;

/** Has the words written first and records the card last, so that a failure leaves no trace. */
@Injectable()
export class CardMaker {
  private readonly model: ModelComposer | undefined;
  private readonly underWay = new Map<string, Promise<string>>();

  constructor(
    private readonly store: EventStore,
    private readonly settings: CustomSettings,
    log: Log,
    private readonly clock: Clock,
  ) {
    this.model = settings.model && new ModelComposer(settings.model, log);
  }

  today(): Today {
    return { now: this.clock.now(), perDay: this.settings.perDay };
  }

  /** Gives the card's id. A repeat that arrives while the first is being written waits for the same card. */
  make(order: Order): Promise<string> {
    // Scoped, so that an id that was used to delete a card cannot swallow the making of one.
    const commandId = `make/${order.input.commandId ?? randomUUID()}`;
    const key = `${order.playerId}/${commandId}`;
    const making =
      this.underWay.get(key) ?? this.makeOnce(order, commandId).finally(() => this.underWay.delete(key));
    this.underWay.set(key, making);
    return making;
  }

  private async makeOnce(order: Order, commandId: string): Promise<string> {
    const { playerId, input } = order;
    const streams = this.store.streams(workshops);
    // Writes nothing. It finds a repeat, or a player over a limit, before any model is paid.
    const earlier = await streams.execute(playerId, {
      commandId,
      decide: (workshop) => {
        requireRoom(workshop, this.today());
        return [];
      },
    });
    const repeated = cardMadeBy(earlier.events);
    if (repeated) return repeated;

    const composer = input.composer ?? (this.model ? 'model' : 'offline');
    const words = composer === 'model' ? await this.askModel(order) : composeOffline(input.thought);
    // Not derived from the command's id: that would let a player choose the numbers.
    const stats = customCardStats(CUSTOM_CARD_PREFIX + randomUUID(), input.theme, RULESET);
    const { events } = await streams.execute(playerId, {
      commandId,
      decide: (workshop) => decideMake(workshop, { stats, composer }, this.today()),
      alongside: (sql) =>
        sql.insert(CardWords, { cardId: stats.id, playerId, thought: input.thought, ...words }),
    });
    return cardMadeBy(events) as string;
  }

  private askModel({ playerId, input }: Order): Promise<Words> {
    if (!this.model)
      throw new Problem(
        422,
        'no_model',
        'This server has no model, so it can only set your own words as a card.',
      );
    return this.model.compose(playerId, input.thought, input.theme);
  }
}
