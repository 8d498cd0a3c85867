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

const SESSIONS_ENDED = 'parlor.sessions.ended';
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

  /** Goes to every gateway, whether or not it holds a socket of theirs. */
  sessionsEnded(sessionIds: readonly string[]): void {
    this.bus.publish(SESSIONS_ENDED, JSON.stringify(sessionIds));
  }

  onSessionsEnded(listener: (sessionIds: string[]) => void): Stop {
    return this.bus.subscribe(SESSIONS_ENDED, (text) => listener(JSON.parse(text) as string[]));
  }

  private send(playerId: string, header: PushHeader, json = ''): void {
    this.bus.publish(playerSubject(playerId), writeFrame(header, json));
  }
}
