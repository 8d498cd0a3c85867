import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { getBattle, getDeckForBattle, Problem, type QueuePause, seatPlayers } from '@parlor/contracts';
import { EventStore, type Streams } from '@parlor/event-store';
import { Rpc } from '@parlor/messaging';
import { spreadId, unlessNotFound } from '@parlor/service-kit';
import { gates, THE_GATE } from '../maintenance/gate';
import { decideFree } from '../pairing/pairing';
import type { Entrant, Pairing, LobbyPlayer, LobbyPlayerEvent } from './lobby-player';
import { lobbyPlayers } from './lobby-player.aggregate';

/** For `catch`. The rules will always refuse such a pairing, so its battle never starts. */
export function unlessDecksRefused(error: unknown): false {
  if (error instanceof Problem && error.status === 422) return false;
  throw error;
}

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
    if (!pairing || (await this.isUnderWay(playerId, pairing))) return state;
    await this.free(playerId, pairing.id);
    return this.settled(playerId);
  }

  /** Safe to repeat. False if the battle has already been played. */
  async start(pairing: Pairing): Promise<boolean> {
    const { ended, databases } = await this.rpc.call(seatPlayers, { playerId: null, input: pairing });
    this.battleDatabases = databases;
    return !ended;
  }

  async free(playerId: string, battleId: string): Promise<void> {
    await this.players.execute(playerId, { decide: (player) => decideFree(player, battleId) });
  }

  async pause(): Promise<QueuePause> {
    return (await this.store.streams(gates).read(THE_GATE)).state;
  }

  async entrant(playerId: string, deckId: string | undefined): Promise<Entrant> {
    const deck = await this.rpc.call(getDeckForBattle, { playerId, input: { deckId } });
    return { playerId, ai: null, deckId: deck.deckId, cardIds: deck.cardIds, customCards: deck.customCards };
  }

  /** A player can be quicker than `match.made` and `battle.ended`, and must not wait for either. */
  private async isUnderWay(playerId: string, pairing: Pairing): Promise<boolean> {
    const view = await this.rpc
      .call(getBattle, { playerId, input: { id: pairing.id } })
      .catch(unlessNotFound);
    return view ? view.status === 'active' : this.start(pairing).catch(unlessDecksRefused);
  }
}
