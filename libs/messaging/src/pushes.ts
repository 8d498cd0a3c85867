import { randomUUID } from 'node:crypto';
import {
  type BattleUpdate,
  type NewsTopic,
  type ProblemBody,
  type ServerFrame,
  unavailable,
} from '@parlor/contracts';
import type { Bus, Stop } from './bus';
import { type Encoded, readFrame, writeFrame } from './frames';

interface ViewChange {
  readonly battleId: string;
  readonly version: number;
  readonly ended: boolean;
  /** Only for the player whose command it was. */
  readonly commandId?: string;
}

export type PushHeader = ({ kind: 'view'; replica: string } & ViewChange) | { kind: 'frame' };

const ROLL_CALL_MS = 2000;

const SESSIONS_ENDED = 'parlor.sessions.ended';
const SESSIONS_BARRED = 'parlor.sessions.barred';
const EVERYONE = 'parlor.everyone';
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
    this.frame(playerId, { type: 'news', topic });
  }

  /** For each of the player's sockets, as it is. */
  frame(playerId: string, frame: ServerFrame): void {
    this.send(playerId, { kind: 'frame' }, JSON.stringify(frame));
  }

  /** Whether the player has a socket on any gateway. The sockets answer for themselves, so nothing goes stale. */
  isConnected(playerId: string): Promise<boolean> {
    return new Promise((resolve) => {
      if (!this.bus.connected) throw unavailable();
      const inbox = `parlor.inbox.${randomUUID()}`;
      const settle = (answer: string): void => {
        clearTimeout(timer);
        stop();
        resolve(answer !== '');
      };
      const [timer, stop] = [setTimeout(settle, ROLL_CALL_MS, ''), this.bus.subscribe(inbox, settle)];
      this.bus.publish(playerSubject(playerId), '', inbox);
    });
  }

  listen(playerId: string, listener: (header: PushHeader, json: string) => void): Stop {
    return this.bus.subscribe(playerSubject(playerId), (text, _subject, replyTo) => {
      if (replyTo) this.bus.publish(replyTo, 'here');
      else listener(...readFrame<PushHeader>(text));
    });
  }

  /** Hears that a player's battle changed, but not how. So a battle without spectators pays nothing for them. */
  overhear(playerId: string, battleId: string, onChange: () => void): Stop {
    return this.bus.subscribe(playerSubject(playerId), (text, _subject, replyTo) => {
      const header = replyTo ? undefined : readFrame<PushHeader>(text)[0];
      if (header?.kind === 'view' && header.battleId === battleId) onChange();
    });
  }

  /** Goes to every gateway, whether or not it holds a socket of theirs. */
  sessionsEnded(sessionIds: readonly string[]): void {
    this.bus.publish(SESSIONS_ENDED, JSON.stringify(sessionIds));
  }

  onSessionsEnded(listener: (sessionIds: string[]) => void): Stop {
    return this.bus.subscribe(SESSIONS_ENDED, (text) => listener(JSON.parse(text) as string[]));
  }

  /** A ban refuses sessions without ending them. A null refusal lifts it. */
  sessionsBarred(sessionIds: readonly string[], refusal: ProblemBody | null): void {
    this.bus.publish(SESSIONS_BARRED, JSON.stringify([sessionIds, refusal]));
  }

  onSessionsBarred(listener: (sessionIds: string[], refusal: ProblemBody | null) => void): Stop {
    return this.bus.subscribe(SESSIONS_BARRED, (text) =>
      listener(...(JSON.parse(text) as Parameters<typeof listener>)),
    );
  }

  /** For every signed-in socket on every gateway. */
  broadcast(frame: ServerFrame): void {
    this.bus.publish(EVERYONE, JSON.stringify(frame));
  }

  onBroadcast(listener: (json: string) => void): Stop {
    return this.bus.subscribe(EVERYONE, (json) => listener(json));
  }

  private send(playerId: string, header: PushHeader, json = ''): void {
    this.bus.publish(playerSubject(playerId), writeFrame(header, json));
  }
}
