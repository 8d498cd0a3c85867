// A room for each battle, with synchronised state and a StateView for each seat's secrets.
import { randomUUID } from 'node:crypto';
import { type Client, Room, Server } from '@colyseus/core';
import { StateView } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Seat } from '@parlor/card-rules';
import { afterMove, insertingInto, type Move, newTable, seenFrom } from '../../src/peers/table';
import { BattleState, type SeatState } from './colyseus-state';

const [port, connectionString] = process.argv.slice(2);
const store = connectionString && (await insertingInto(connectionString, 'colyseus_moves'));

class BattleRoom extends Room<BattleState> {
  override maxClients = 2;
  override state = new BattleState();
  private table = newTable(randomUUID());

  override async onCreate(): Promise<void> {
    // A turn-based game sends its patch after each move, rather than every 50 ms.
    this.setPatchRate(null);
    this.onMessage('move', (client, move: Move) => this.move(client.userData as Seat, move));
    if (store) await store(this.table);
    this.show();
  }

  override onJoin(client: Client, { seat }: { seat: Seat }): void {
    client.userData = seat;
    client.view = new StateView();
    client.view.add(this.state.seats[seat] as SeatState);
  }

  private async move(seat: Seat, move: Move): Promise<void> {
    const table = afterMove(this.table, seat, move);
    if (store) await store(table);
    this.table = table;
    this.show();
    this.broadcastPatch();
  }

  private show(): void {
    this.state.show([seenFrom(this.table, 0), seenFrom(this.table, 1)]);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('battle', BattleRoom);
await server.listen(Number(port), '127.0.0.1');
console.log('listening');
