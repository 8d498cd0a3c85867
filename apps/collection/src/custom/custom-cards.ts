import { Injectable } from '@nestjs/common';
import {
  type CustomCard,
  customCardId,
  FORMER_PLAYER,
  getNicknames,
  type InputOf,
  type inspectCustomCards,
  type ReplyOf,
} from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { newestFirst } from '@parlor/service-kit';
import { DataSource, In, IsNull, Not } from 'typeorm';
import { CardWords } from './card-words.entity';
import { MadeCard } from './made-card.entity';
import { present } from './present';
import { cardNotFound } from './workshop';

/** Reads custom cards, joining their numbers to the words that the reader may see. */
@Injectable()
export class CustomCards {
  constructor(
    private readonly dataSource: DataSource,
    private readonly rpc: Rpc,
  ) {}

  async ownedBy(playerId: string): Promise<CustomCard[]> {
    return (await this.withWords(playerId)).map(([card, words]) => present(card, words));
  }

  /** For the player's download: each card, with the thought that it came from. */
  async exportFor(playerId: string): Promise<(CustomCard & { thought: string })[]> {
    return (await this.withWords(playerId)).map(([card, words]) => ({
      ...present(card, words),
      thought: words.thought,
    }));
  }

  async read(cardId: string, mayRead: (authorId: string) => boolean): Promise<CustomCard> {
    const { manager } = this.dataSource;
    const card = await manager.findOneBy(MadeCard, { cardId });
    if (!card) throw cardNotFound();
    const words = await manager.findOneBy(CardWords, { cardId });
    if (!words) return present(card, 'erased');
    return present(card, mayRead(words.playerId) ? words : 'private');
  }

  async ownerOf(cardId: string): Promise<string> {
    const card = await this.dataSource.manager.findOneBy(MadeCard, { cardId });
    if (!card?.ownerId) throw cardNotFound();
    return card.ownerId;
  }

  /** For an admin: the words on each card, but not the thought behind it. */
  async newest({
    authorId,
    ...query
  }: InputOf<typeof inspectCustomCards>): Promise<ReplyOf<typeof inspectCustomCards>> {
    const [table, where] = [this.dataSource.getRepository(MadeCard), { ownerId: authorId ?? Not(IsNull()) }];
    const page = await newestFirst(table, where, ['createdAt', 'cardId'], query, customCardId);
    const written = await this.dataSource.manager.findBy(CardWords, {
      cardId: In(page.items.map(({ cardId }) => cardId)),
    });
    const playerIds = written.map(({ playerId }) => playerId);
    const nicknames = await this.rpc.call(getNicknames, { playerId: null, input: { playerIds } });
    const items = page.items.flatMap((card) => {
      const words = written.find(({ cardId }) => cardId === card.cardId);
      if (!words) return [];
      const author = { id: words.playerId, nickname: nicknames[words.playerId] ?? FORMER_PLAYER };
      return { ...present(card, words), author };
    });
    return { ...page, items };
  }

  private async withWords(playerId: string): Promise<[MadeCard, CardWords][]> {
    const { manager } = this.dataSource;
    const made = await manager.find(MadeCard, {
      where: { ownerId: playerId },
      order: { createdAt: 'DESC', cardId: 'ASC' },
    });
    if (made.length === 0) return [];
    const written = new Map(
      (await manager.findBy(CardWords, { playerId })).map((words) => [words.cardId, words]),
    );
    return made.flatMap((card) => {
      const words = written.get(card.cardId);
      return words ? [[card, words]] : [];
    });
  }
}
