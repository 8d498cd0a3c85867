import type { Action, BattleView } from '@parlor/card-rules';
import type { Server } from '@parlor/testbed';
import { Client, LobbyClient } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { Player } from '../../src/battles/player';
import type { Duel, Rival } from '../../src/load/rival';
import { NAMES } from '../../src/peers/names';
import { startPeer } from '../../src/peers/peer-process';
import { cardGame } from './boardgame-game';

class BoardgamePlayer extends Player {
  client: ReturnType<typeof Client> | undefined;

  /** A client that is still synchronising can miss a move, so nobody moves until both have joined. */
  join(server: string, seat: { matchID: string; playerID: string; credentials: string }): Promise<void> {
    const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
    const client = (this.client = Client({ game: cardGame, multiplayer, debug: false, ...seat }));
    return new Promise((joined) => {
      client.subscribe((state) => state && joined());
      client.start();
    });
  }

  async play(): Promise<void> {
    const ended = this.untilEnded();
    const show = (): void => this.see(this.client?.getState()?.G as unknown as BattleView);
    const unsubscribe = this.client?.subscribe(show);
    show();
    await ended;
    unsubscribe?.();
    this.client?.stop();
  }

  protected act(action: Action, expectedVersion: number): void {
    this.client?.moves.act?.({ action, expectedVersion });
  }
}

function duelOn(server: string): Duel {
  const lobby = new LobbyClient({ server });
  const players = [new BoardgamePlayer(), new BoardgamePlayer()];
  return {
    players,
    async playBattle() {
      const { matchID } = await lobby.createMatch('cards', { numPlayers: 2 });
      for (const player of players) {
        const { playerID, playerCredentials } = await lobby.joinMatch('cards', matchID, {
          playerName: 'Bot',
        });
        await player.join(server, { matchID, playerID, credentials: playerCredentials });
      }
      await Promise.all(players.map((player) => player.play()));
    },
    close: () => players.forEach(({ client }) => client?.stop()),
  };
}

export async function boardgameRival(postgres: Server): Promise<Rival> {
  const { port, processes, stop } = await startPeer('rigs/bench/peers/dist/boardgame.mjs', postgres);
  const seatDuel = async (): Promise<Duel> => duelOn(`http://127.0.0.1:${port}`);
  return { name: NAMES.boardgame, ports: [port], processes, seatDuel, stop };
}
