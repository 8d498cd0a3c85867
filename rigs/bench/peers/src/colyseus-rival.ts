import type { Action, Seat } from '@parlor/card-rules';
import type { Server } from '@parlor/testbed';
import { Client, type Room } from 'colyseus.js';
import { Player } from '../../src/battles/player';
import type { Duel, Rival } from '../../src/load/rival';
import { NAMES } from '../../src/peers/names';
import { startPeer } from '../../src/peers/peer-process';
import type { BattleState } from './colyseus-state';

class ColyseusPlayer extends Player {
  room: Room<BattleState> | undefined;

  async play(room: Room<BattleState>, seat: Seat): Promise<void> {
    this.room = room;
    room.onError((code, message) => this.fail(new Error(`${code}: ${message}`)));
    room.onStateChange(({ version, status, seats }) => {
      if (seats[1 - seat]?.hand) this.fail(new Error("Colyseus showed the opponent's hand."));
      this.see({ version, status, legalActions: JSON.parse(seats[seat]?.legalActions ?? '') as Action[] });
    });
    await this.untilEnded();
    await room.leave();
  }

  protected act(action: Action, expectedVersion: number): void {
    this.room?.send('move', { action, expectedVersion });
  }
}

function duelOn(client: Client): Duel {
  const [first, second] = [new ColyseusPlayer(), new ColyseusPlayer()];
  return {
    players: [first, second],
    async playBattle() {
      const room = await client.create<BattleState>('battle', { seat: 0 });
      const joining = client.joinById<BattleState>(room.roomId, { seat: 1 });
      await Promise.all([first.play(room, 0), joining.then((joined) => second.play(joined, 1))]);
    },
    close: () => [first, second].forEach(({ room }) => room?.removeAllListeners()),
  };
}

export async function colyseusRival(postgres?: Server): Promise<Rival> {
  const { port, processes, stop } = await startPeer('rigs/bench/peers/dist/colyseus.mjs', postgres);
  const client = new Client(`ws://127.0.0.1:${port}`);
  const name = postgres ? NAMES.colyseusInserting : NAMES.colyseus;
  return { name, ports: [port], processes, seatDuel: async () => duelOn(client), stop };
}
