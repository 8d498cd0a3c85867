import {
  type BattleUpdate,
  type ClientFrame,
  type NewsTopic,
  Problem,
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
}

interface Watcher {
  readonly onUpdate: (update: BattleUpdate) => void;
  readonly onProblem?: (problem: Problem) => void;
  version: number;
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
  watch(battleId: string, onUpdate: Watcher['onUpdate'], onProblem?: Watcher['onProblem']): () => void {
    const watcher = { onUpdate, onProblem, version: -1 };
    this.watchers.set(battleId, watcher);
    this.socket.send({ type: 'watch', battleId });
    return () => {
      if (this.watchers.get(battleId) !== watcher) return;
      this.watchers.delete(battleId);
      this.socket.send({ type: 'unwatch', battleId });
    };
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

  private connectionChanged(connection: Connection): void {
    if (connection === 'open') {
      for (const { frame } of this.unconfirmed.values()) this.socket.send(frame);
      for (const battleId of this.watchers.keys()) this.socket.send({ type: 'watch', battleId });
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
    if (frame.type === 'news') this.options.onNews?.(frame.topic);
    if (frame.type !== 'error') return;
    const problem = new Problem(frame.status, frame.code, frame.detail);
    if (frame.commandId) this.actionFailed(frame.commandId, problem);
    else if (frame.battleId) this.watchFailed(frame.battleId, problem);
  }

  private receiveView(update: BattleUpdate, commandId = ''): void {
    const watcher = this.watchers.get(update.view.id);
    if (watcher && update.view.version > watcher.version) {
      watcher.version = update.view.version;
      watcher.onUpdate(update);
    }
    this.unconfirmed.get(commandId)?.resolve(update);
    this.unconfirmed.delete(commandId);
  }

  private actionFailed(commandId: string, problem: Problem): void {
    const action = this.unconfirmed.get(commandId);
    if (!action) return;
    if (isPassing(problem)) return this.retry(action.frame, () => this.unconfirmed.has(commandId));
    this.unconfirmed.delete(commandId);
    action.reject(problem);
  }

  private watchFailed(battleId: string, problem: Problem): void {
    if (isPassing(problem)) this.retry({ type: 'watch', battleId }, () => this.watchers.has(battleId));
    else this.watchers.get(battleId)?.onProblem?.(problem);
  }

  private retry(frame: ClientFrame, stillWanted: () => boolean): void {
    setTimeout(() => stillWanted() && this.socket.send(frame), RETRY_MS * (1 + Math.random()));
  }
}
