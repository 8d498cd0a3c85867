import type { BattleUpdate, NewsTopic } from '@parlor/contracts';
import type { Bus, Stop } from './bus';
import { type Encoded, readFrame, writeFrame } from './frames';

interface ViewChange {
  readonly battleId: string;
  readonly version: number;
  readonly ended: boolean;
  /** Only for the player whose command it was. */
  readonly commandId?: string;
}

export type PushHeader =
  ({ kind: 'view'; replica: string } & ViewChange) | { kind: 'news'; topic: NewsTopic };

const playerSubject = (playerId: string): string => `parlor.player.${playerId}`;

/** Live messages for whichever gateways hold a player's sockets. They are not stored, and may be lost. */
export class Pushes {
  constructor(
    private readonly bus: Bus,
    private readonly replica: string,
  ) {}

  view(playerId: string, change: ViewChange, update: Encoded<BattleUpdate>): void {
    this.send(playerId, { kind: 'view', replica: this.replica, ...change }, update.json);
  }

  news(playerId: string, topic: NewsTopic): void {
    this.send(playerId, { kind: 'news', topic });
  }

  listen(playerId: string, listener: (header: PushHeader, json: string) => void): Stop {
    return this.bus.subscribe(playerSubject(playerId), (text) => listener(...readFrame<PushHeader>(text)));
  }

  private send(playerId: string, header: PushHeader, json = ''): void {
    this.bus.publish(playerSubject(playerId), writeFrame(header, json));
  }
}
