import { Controller } from '@nestjs/common';
import { type Call, getDeckForBattle, listDecks, Problem, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { DataSource } from 'typeorm';
import { SavedDeck } from './saved-deck.entity';

@Controller()
export class LibraryController {
  constructor(private readonly dataSource: DataSource) {}

  @Answers(listDecks)
  async list({ playerId }: Call<typeof listDecks>): Promise<ReplyOf<typeof listDecks>> {
    const saved = await this.dataSource.manager.find(SavedDeck, {
      where: { playerId },
      order: { position: 'ASC' },
    });
    return { items: saved.map(({ playerId: _owner, position: _position, ...deck }) => deck) };
  }

  @Answers(getDeckForBattle)
  async forBattle({
    playerId,
    input,
  }: Call<typeof getDeckForBattle>): Promise<ReplyOf<typeof getDeckForBattle>> {
    const wanted = input.deckId ? { id: input.deckId } : { active: true };
    const deck = await this.dataSource.manager.findOneBy(SavedDeck, { playerId, ...wanted });
    if (!deck) throw new Problem(404, 'deck_not_found', 'You have no such deck.');
    return { deckId: deck.id, cardIds: deck.cardIds, customCards: [] };
  }
}
