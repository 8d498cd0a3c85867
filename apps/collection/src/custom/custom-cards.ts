import { Injectable } from '@nestjs/common';
import type { CustomCard } from '@parlor/contracts';
import { DataSource, In } from 'typeorm';
import { CardWords } from './card-words.entity';
import { MadeCard } from './made-card.entity';
import { present } from './present';

/** Reads custom cards, joining their numbers to their words. */
@Injectable()
export class CustomCards {
  constructor(private readonly dataSource: DataSource) {}

  async ownedBy(playerId: string): Promise<CustomCard[]> {
    const made = await this.dataSource.manager.find(MadeCard, {
      where: { ownerId: playerId },
      order: { createdAt: 'DESC', cardId: 'ASC' },
    });
    return this.withWords(made);
  }

  private async withWords(made: MadeCard[]): Promise<CustomCard[]> {
    if (made.length === 0) return [];
    const words = await this.dataSource.manager.findBy(CardWords, {
      cardId: In(made.map(({ cardId }) => cardId)),
    });
    const byCard = new Map(words.map((row) => [row.cardId, row]));
    return made.map((card) => present(card, byCard.get(card.cardId)));
  }
}
