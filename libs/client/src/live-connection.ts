import { applyPatch, type BattleView } from '@parlor/card-rules';
import {
  type Announcement,
  type BattlePatch,
  type BattleUpdate,
  type ClientFrame,
  type Emote,
  type NewsTopic,
  Problem,
  type PublicUpdate,
  type QueuePause,
  type ServerFrame,
  SOCKET_PATH,
} from '@parlor/contracts';
import { v4 as newId } from 'uuid';
import { type Connection, ReconnectingSocket, type SocketClass } from './reconnecting-socket';

export type { Connection };

export interface LiveOptions {
  readonly origin: string;
  readonly token?: string;
  /** Node 20 has none of its own: pass the one from `ws`. */
  readonly WebSocket?: SocketClass;
  readonly onConnection?: (connection: Connection) => void;
  readonly onNews?: (topic: NewsTopic) => void;
  /** May be missed while the connection is down: read `GET /queue` when it opens. */
  readonly onMatched?: (battleId: string) => void;
  readonly onEmote?: (battleId: string, emote: Emote) => void;
  readonly onAnnouncements?: (items: Announcement[]) => void;
  readonly onQueuePause?: (pause: QueuePause) => void;
}

type OnProblem = (problem: Problem) => void;

interface Watcher {
  readonly frame: Extract<ClientFrame, { type: 'watch' | 'spectate' }>;
  onUpdate(update: BattleUpdate | PublicUpdate): void;
  readonly onProblem?: OnProblem;
  view?: (BattleUpdate | PublicUpdate)['view'];
}

type ActionFrame = Extract<ClientFrame, { type: 'action' }>;

interface Unconfirmed {
  readonly frame: ActionFrame;
  readonly resolve: (update: BattleUpdate) => void;
  readonly reject: (problem: Problem) => void;
}

const RETRY_MS = 500;
const isPassing = (problem: Problem): boolean => problem.status === 503 || problem.status === 429;

/** Battles over one WebSocket. It reconnects, watches again, and resends what was not confirmed. */
export class LiveConnection {
  private readonly socket: ReconnectingSocket;
  private readonly watchers = new Map<string, Watcher>();
  private readonly unconfirmed = new Map<string, Unconfirmed>();

  constructor(private readonly options: LiveOptions) {
    this.socket = new ReconnectingSocket({
      url: options.origin.replace(/^http/, 'ws') + SOCKET_PATH,
      token: options.token,
      WebSocket: options.WebSocket ?? WebSocket,
      onFrame: (frame) => this.receive(frame),
      onConnection: (connection) => this.connectionChanged(connection),
    });
  }

  /** The server's clock, whatever this device's says. */
  now(): number {
    return this.socket.serverNow();
  }

  /** Calls back with each newer view, skipping versions after a gap. Returns the way to stop. */
  watch(battleId: string, onUpdate: (update: BattleUpdate) => void, onProblem?: OnProblem): () => void {
    return this.follow({ frame: { type: 'watch', battleId, patches: true }, onUpdate, onProblem });
  }

  /** Like `watch`, for a battle between others. It shows no hand. */
  spectate(battleId: string, onUpdate: (update: PublicUpdate) => void, onProblem?: OnProblem): () => void {
    return this.follow({ frame: { type: 'spectate', battleId }, onUpdate, onProblem });
  }

  /** Resolves once the action is stored, however many connections that takes. */
  act(battleId: string, expectedVersion: number, action: ActionFrame['action']): Promise<BattleUpdate> {
    const frame: ActionFrame = { type: 'action', battleId, commandId: newId(), expectedVersion, action };
    return new Promise((resolve, reject) => {
      this.unconfirmed.set(frame.commandId, { frame, resolve, reject });
      this.socket.send(frame);
      if (this.socket.connection === 'closed') this.abandonActions();
    });
  }

  close(): void {
    this.socket.close();
  }

  private follow(watcher: Watcher): () => void {
    const { battleId } = watcher.frame;
    this.watchers.set(battleId, watcher);
    this.socket.send(watcher.frame);
    return () => {
      if (this.watchers.get(battleId) !== watcher) return;
      this.watchers.delete(battleId);
      this.socket.send({ type: 'unwatch', battleId });
    };
  }

  private connectionChanged(connection: Connection): void {
    if (connection === 'open') {
      for (const { frame } of this.unconfirmed.values()) this.socket.send(frame);
      for (const { frame } of this.watchers.values()) this.socket.send(frame);
    }
    if (connection === 'closed') this.abandonActions();
    this.options.onConnection?.(connection);
  }

  private abandonActions(): void {
    const problem = new Problem(0, 'closed', 'The connection closed before the action was confirmed.');
    for (const { reject } of this.unconfirmed.values()) reject(problem);
    this.unconfirmed.clear();
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === 'view') this.receiveView({ view: frame.view, log: frame.log }, frame.commandId);
    if (frame.type === 'patch') this.receivePatch(frame, frame.commandId);
    if (frame.type === 'publicView') this.show('spectate', { view: frame.view, log: frame.log });
    if (frame.type === 'matched') this.options.onMatched?.(frame.battleId);
    if (frame.type === 'emote') this.options.onEmote?.(frame.battleId, frame.emote);
    if (frame.type === 'news') this.options.onNews?.(frame.topic);
    if (frame.type === 'announcements') this.options.onAnnouncements?.(frame.items);
    if (frame.type === 'queuePause') this.options.onQueuePause?.(frame.pause);
    if (frame.type !== 'error') return;
    const problem = new Problem(frame.status, frame.code, frame.detail);
    if (frame.commandId) this.actionFailed(frame.commandId, problem);
    else if (frame.battleId) this.watchFailed(frame.battleId, problem);
  }

  private receiveView(update: BattleUpdate, commandId = ''): void {
    this.show('watch', update);
    this.unconfirmed.get(commandId)?.resolve(update);
    this.unconfirmed.delete(commandId);
  }

  private receivePatch({ patch, log }: BattlePatch, commandId = ''): void {
    const { frame, view } = this.watchers.get(patch.id) ?? {};
    if (frame?.type === 'watch' && view?.version === patch.version - 1)
      return this.receiveView({ view: applyPatch(view as BattleView, patch), log }, commandId);
    // The watching stopped while it was on its way. A repeat is confirmed with a whole view.
    const action = this.unconfirmed.get(commandId);
    if (action) this.socket.send(action.frame);
  }

  private show(wanted: Watcher['frame']['type'], update: BattleUpdate | PublicUpdate): void {
    const watcher = this.watchers.get(update.view.id);
    if (watcher?.frame.type !== wanted || update.view.version <= (watcher.view?.version ?? -1)) return;
    watcher.view = update.view;
    watcher.onUpdate(update);
  }

  private actionFailed(commandId: string, problem: Problem): void {
    const action = this.unconfirmed.get(commandId);
    if (!action) return;
    if (isPassing(problem)) return this.retry(action.frame, () => this.unconfirmed.has(commandId));
    this.unconfirmed.delete(commandId);
    action.reject(problem);
  }

  private watchFailed(battleId: string, problem: Problem): void {
    const watcher = this.watchers.get(battleId);
    if (watcher && isPassing(problem))
      this.retry(watcher.frame, () => this.watchers.get(battleId) === watcher);
    else watcher?.onProblem?.(problem);
  }

  private retry(frame: ClientFrame, stillWanted: () => boolean): void {
    setTimeout(() => stillWanted() && this.socket.send(frame), RETRY_MS * (1 + Math.random()));
  }
}
