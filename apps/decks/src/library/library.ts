import { Injectable } from '@nestjs/common';
import type { CardPool } from '@parlor/card-decks';
import type { Deck } from '@parlor/contracts';
import { DataSource } from 'typeorm';
import { deckNotFound } from '../editing/refusals';
import type { Shelf } from '../editing/shelf';
import { DeckName } from './deck-name.entity';
import { Ownership } from './ownership';
import { type NamedDeck, presentDecks } from './present';
import { SavedDeck } from './saved-deck.entity';

interface Holdings {
  readonly decks: Deck[];
  /** Has the custom cards that those decks can still use. */
  readonly pool: CardPool;
}

@Injectable()
export class Library {
  constructor(
    private readonly dataSource: DataSource,
    private readonly ownership: Ownership,
  ) {}

  /** One statement, so that a name is never older than the revision beside it. */
  async read(playerId: string): Promise<Holdings> {
    const rows: (SavedDeck & { naming?: DeckName | null })[] = await this.dataSource
      .createQueryBuilder(SavedDeck, 'deck')
      .leftJoinAndMapOne(
        'deck.naming',
        DeckName,
        'naming',
        'naming.playerId = deck.playerId AND naming.deckId = deck.id',
      )
      .where({ playerId })
      .orderBy('deck.position')
      .getMany();
    return this.present(
      playerId,
      rows.map((row) => ({ ...row, name: row.naming?.name })),
    );
  }

  /** A deck as a command left it. */
  async describe(playerId: string, { decks }: Shelf, deckId: string): Promise<Deck> {
    const naming = await this.dataSource.manager.findOneBy(DeckName, { playerId, deckId });
    const named = decks.map((deck) => (deck.id === deckId ? { ...deck, name: naming?.name } : deck));
    return deckIn(await this.present(playerId, named), deckId);
  }

  private async present(playerId: string, shelved: NamedDeck[]): Promise<Holdings> {
    const pool = await this.ownership.toPlay(
      playerId,
      shelved.flatMap(({ cardIds }) => cardIds),
    );
    return { decks: presentDecks(shelved, pool), pool };
  }
}

/** The deck named, or else the active one. */
export function deckIn({ decks }: Holdings, deckId: string | undefined): Deck {
  const deck = decks.find(({ id, active }) => (deckId ? id === deckId : active));
  if (!deck) throw deckNotFound();
  return deck;
}
