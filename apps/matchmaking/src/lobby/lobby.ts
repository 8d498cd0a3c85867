import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { getDeckForBattle, Problem, type QueuePause, seatPlayers } from '@parlor/contracts';
import { EventStore, type Streams } from '@parlor/event-store';
import { Rpc } from '@parlor/messaging';
import { spreadId } from '@parlor/service-kit';
import { gates, THE_GATE } from '../maintenance/gate';
import type { Entrant, Pairing, LobbyPlayer, LobbyPlayerEvent } from './lobby-player';
import { lobbyPlayers } from './lobby-player.aggregate';

@Injectable()
export class Lobby {
  readonly players: Streams<LobbyPlayer, LobbyPlayerEvent>;
  /** As `battles` last said. */
  private battleDatabases = 1;

  constructor(
    private readonly store: EventStore,
    private readonly rpc: Rpc,
  ) {
    this.players = store.streams(lobbyPlayers);
  }

  newBattleId(): string {
    return spreadId(randomUUID(), this.battleDatabases);
  }

  /** A player's state, in which a pairing means a battle that exists and has not ended. */
  async settled(playerId: string): Promise<LobbyPlayer> {
    const { state } = await this.players.read(playerId);
    const { pairing } = state;
    if (!pairing || (await this.isUnderWay(pairing))) return state;
    await this.players.execute(playerId, {
      decide: (player) => (player.pairing?.id === pairing.id ? [{ type: 'Freed' }] : []),
    });
    return this.settled(playerId);
  }

  /** Starts the battle if nobody has yet, so whoever first looks finishes what a dead matcher began. */
  async isUnderWay(pairing: Pairing): Promise<boolean> {
    try {
      const { ended, databases } = await this.rpc.call(seatPlayers, { playerId: null, input: pairing });
      this.battleDatabases = databases;
      return !ended;
    } catch (error) {
      // The rules refuse these decks, and always will.
      if (error instanceof Problem && error.status === 422) return false;
      throw error;
    }
  }

  async pause(): Promise<QueuePause> {
    return (await this.store.streams(gates).read(THE_GATE)).state;
  }

  async entrant(playerId: string, deckId: string | undefined): Promise<Entrant> {
    const deck = await this.rpc.call(getDeckForBattle, { playerId, input: { deckId } });
    return { playerId, ai: null, deckId: deck.deckId, cardIds: deck.cardIds, customCards: deck.customCards };
  }
}
