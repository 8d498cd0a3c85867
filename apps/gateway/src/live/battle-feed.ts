import { actLive, type BattleUpdate, type ClientFrame, getBattle, Problem } from '@parlor/contracts';
import type { PushedPatch, Rpc } from '@parlor/messaging';
import { rateLimited } from '../limits/rate-limiter';
import type { Followed } from './missed-pushes';
import type { Peer } from './peer';
import { WatchedBattle } from './watched-battle';

const MAX_WATCHED = 50;
const MAX_UNCONFIRMED = 64;

type Frame<Type> = Extract<ClientFrame, { type: Type }>;

/** One socket's battles: its actions, and the views that it watches, sent in version order. */
export class BattleFeed {
  private readonly watched = new Map<string, WatchedBattle>();
  private readonly unconfirmed: Frame<'action'>[] = [];

  constructor(
    readonly playerId: string,
    private readonly peer: Peer,
    private readonly rpc: Rpc,
  ) {}

  async watch({ battleId, patches = false }: Frame<'watch'>, cause?: string): Promise<void> {
    if (this.watched.size >= MAX_WATCHED && !this.watched.has(battleId)) {
      throw new Problem(422, 'too_many_watched', `A socket may watch ${MAX_WATCHED} battles at once.`);
    }
    const battle = new WatchedBattle(this.peer, patches);
    this.watched.set(battleId, battle);
    await this.refresh(battleId, battle, cause).catch((error: unknown) => {
      if (this.watched.get(battleId) === battle) this.unwatch(battleId);
      throw error;
    });
  }

  unwatch(battleId: string): void {
    this.watched.delete(battleId);
  }

  followed(): Followed[] {
    const quiet = [...this.watched].filter(([, battle]) => !battle.isLively);
    return quiet.map(([battleId, battle]) => ({
      battleId,
      sent: () => this.watched.get(battleId)?.sent,
      refresh: () => this.refresh(battleId, battle),
    }));
  }

  async act(frame: Frame<'action'>, cause?: string): Promise<void> {
    const { battleId: id, commandId, expectedVersion, action } = frame;
    if (this.unconfirmed.length >= MAX_UNCONFIRMED) throw rateLimited(1);
    this.unconfirmed.push(frame);
    // A push is a patch, which is of no use to a socket that lacks the view before it.
    const whole = this.watched.get(id)?.sent !== expectedVersion || undefined;
    const call = { playerId: this.playerId, input: { id, commandId, expectedVersion, action, whole }, cause };
    try {
      let update = await this.rpc.call(actLive, call);
      // Its push came just before this reply, unless it was lost.
      if (!update && this.unconfirmed.includes(frame)) update = await this.rpc.call(actLive, call);
      if (this.confirm(frame) && update) this.sendWhole(update, commandId);
    } catch (error) {
      if (this.confirm(frame)) throw error;
    }
  }

  /** A push leaves only after its commit, so it confirms an action as well as the reply that follows it. */
  receive(pushed: PushedPatch, frame: Buffer): void {
    const { battleId, version, replica, commandId } = pushed;
    const battle = this.watched.get(battleId);
    if (battle?.replica !== replica) this.rpc.prefer('battles', battleId, replica);
    if (!battle) return;
    battle.replica = replica;
    if (version <= battle.sent) return;
    if (version === battle.sent + 1) {
      const own = this.unconfirmed.find((one) => one.commandId === commandId && one.battleId === battleId);
      battle.sendNext(pushed, frame, own !== undefined && this.confirm(own));
      if (battle.hasEnded) this.unwatch(battleId);
    } else {
      battle.heard = Math.max(battle.heard, version);
      // If this fails, the check for missed pushes tries again.
      if (!battle.isBeingRead) this.refresh(battleId, battle).catch(() => undefined);
    }
  }

  /** Reads again if a push told of a newer version meanwhile. */
  private async refresh(battleId: string, battle: WatchedBattle, cause?: string): Promise<void> {
    const { heard } = battle;
    battle.isBeingRead = true;
    const view = await this.rpc
      .call(getBattle, { playerId: this.playerId, input: { id: battleId }, cause })
      .finally(() => (battle.isBeingRead = false));
    if (this.watched.get(battleId) !== battle) return;
    this.sendWhole({ view, log: [] });
    if (battle.heard > Math.max(heard, battle.sent)) await this.refresh(battleId, battle, cause);
  }

  private sendWhole(update: BattleUpdate, commandId?: string): void {
    const battle = this.watched.get(update.view.id);
    if (!battle) return this.peer.send({ type: 'view', commandId, ...update });
    battle.sendWhole(update, commandId);
    if (battle.hasEnded) this.unwatch(update.view.id);
  }

  private confirm(frame: Frame<'action'>): boolean {
    const index = this.unconfirmed.indexOf(frame);
    return index >= 0 && this.unconfirmed.splice(index, 1).length > 0;
  }
}
