import { actLive, type ClientFrame, getBattle, Problem } from '@parlor/contracts';
import type { PushHeader, Rpc } from '@parlor/messaging';
import { rateLimited } from '../limits/rate-limiter';
import type { Followed } from './missed-pushes';
import type { Peer } from './peer';

const MAX_WATCHED = 50;
const MAX_UNCONFIRMED = 64;
const NOTHING_SENT = -1;
/** The reply to a new move, whose view came just before it unless that push was lost. */
const PUSHED = 'null';

/** One socket's battles: its actions, and the views that it watches, sent in version order. */
export class BattleFeed {
  /** The last version sent of each watched battle. */
  private readonly sent = new Map<string, number>();
  private readonly unconfirmed: string[] = [];

  constructor(
    readonly playerId: string,
    private readonly peer: Peer,
    private readonly rpc: Rpc,
  ) {}

  async watch(battleId: string, cause?: string): Promise<void> {
    if (this.sent.size >= MAX_WATCHED && !this.sent.has(battleId)) {
      throw new Problem(422, 'too_many_watched', `A socket may watch ${MAX_WATCHED} battles at once.`);
    }
    this.sent.set(battleId, NOTHING_SENT);
    await this.refresh(battleId, cause).catch((error: unknown) => {
      this.unwatch(battleId);
      throw error;
    });
  }

  unwatch(battleId: string): void {
    this.sent.delete(battleId);
  }

  followed(): Followed[] {
    return [...this.sent.keys()].map((battleId) => ({
      battleId,
      sent: () => this.sent.get(battleId),
      refresh: () => this.refresh(battleId),
    }));
  }

  private async refresh(battleId: string, cause?: string): Promise<void> {
    const view = await this.rpc.call(getBattle, { playerId: this.playerId, input: { id: battleId }, cause });
    if (this.advance(battleId, view.version)) this.peer.send({ type: 'view', view, log: [] });
    if (view.status === 'ended') this.unwatch(battleId);
  }

  async act(frame: Extract<ClientFrame, { type: 'action' }>, cause?: string): Promise<void> {
    const { battleId: id, commandId, expectedVersion, action } = frame;
    if (this.unconfirmed.length >= MAX_UNCONFIRMED) throw rateLimited(1);
    this.unconfirmed.push(id + commandId);
    const call = { playerId: this.playerId, input: { id, commandId, expectedVersion, action }, cause };
    try {
      let update = await this.rpc.callForJson(actLive, call);
      if (update === PUSHED) {
        if (!this.unconfirmed.includes(id + commandId)) return;
        update = await this.rpc.callForJson(actLive, call);
      }
      if (this.confirm(id, commandId)) this.peer.sendView(update, commandId);
    } catch (error) {
      if (this.confirm(id, commandId)) throw error;
    }
  }

  /** A push leaves only after its commit, so it confirms an action as well as the reply that follows it. */
  receive(header: Extract<PushHeader, { kind: 'view' }>, update: string): void {
    const { battleId, version, replica, commandId, ended } = header;
    this.rpc.prefer('battles', battleId, replica);
    const isNews = this.advance(battleId, version);
    if (commandId && this.confirm(battleId, commandId)) this.peer.sendView(update, commandId);
    else if (isNews) this.peer.sendView(update);
    if (ended) this.unwatch(battleId);
  }

  private confirm(battleId: string, commandId: string): boolean {
    const index = this.unconfirmed.indexOf(battleId + commandId);
    return index >= 0 && this.unconfirmed.splice(index, 1).length > 0;
  }

  private advance(battleId: string, version: number): boolean {
    if (version <= (this.sent.get(battleId) ?? Infinity)) return false;
    this.sent.set(battleId, version);
    return true;
  }
}
