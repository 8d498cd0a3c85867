import { applyPatch, type BattleView } from '@parlor/card-rules';
import type { BattlePatch, BattleUpdate } from '@parlor/contracts';
import { type PushedPatch, withoutCommandId } from '@parlor/messaging';
import type { Peer } from './peer';

const NOTHING_SENT = -1;
/** A battle that changed this lately is not worth checking for a lost push. */
const LIVELY_MS = 1000;

/** What one socket has been sent of one battle. */
export class WatchedBattle {
  sent = NOTHING_SENT;
  /** The newest version that a push has told of, whether or not it could be sent. */
  heard = NOTHING_SENT;
  hasEnded = false;
  isBeingRead = false;
  replica: string | undefined;
  private sentAt = performance.now();
  /** Kept only for a socket that does not apply patches itself. */
  private view: BattleView | undefined;

  constructor(
    private readonly peer: Peer,
    private readonly wantsPatches: boolean,
  ) {}

  get isLively(): boolean {
    return this.isBeingRead || performance.now() - this.sentAt < LIVELY_MS;
  }

  /** An older version is sent only to confirm a command. */
  sendWhole({ view, log }: BattleUpdate, commandId?: string): void {
    const isNews = view.version > this.sent;
    if (isNews) this.advance(view.version, view.status === 'ended');
    if (isNews && !this.wantsPatches) this.view = view;
    if (isNews || commandId) this.peer.send({ type: 'view', commandId, view, log });
  }

  /** Only for the version after the last one sent. */
  sendNext({ version, ended, commandId }: PushedPatch, frame: Buffer, confirms: boolean): void {
    if (this.view) {
      const { patch, log } = JSON.parse(frame.toString()) as BattlePatch;
      return this.sendWhole({ view: applyPatch(this.view, patch), log }, confirms ? commandId : undefined);
    }
    this.advance(version, ended);
    this.peer.write(commandId && !confirms ? withoutCommandId(frame, commandId) : frame);
  }

  private advance(version: number, ended: boolean): void {
    this.sent = version;
    this.hasEnded = ended;
    this.sentAt = performance.now();
  }
}
