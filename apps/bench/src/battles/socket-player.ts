import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import type { BattleView } from '@parlor/card-rules';
import type { ClientFrame, ServerFrame } from '@parlor/contracts';
import { WebSocket } from 'ws';
import type { Entrant } from './contender';

const PREFERENCE = ['answerReflection', 'playCard', 'discardCard', 'endTurn'];

/** Moves as soon as it may, with next to no thought, so that the servers get the machine. */
export class SocketPlayer {
  /** Called with the time from sending each action to its confirmation. */
  onConfirmed: (ms: number) => void = () => undefined;
  /** How long to wait before each action. */
  pauseMs: () => number = () => 0;
  private sent: { commandId: string; at: number } | undefined;
  private version = 0;
  private battle: { id: string; resolve: () => void; reject: (error: Error) => void } | undefined;

  private constructor(
    readonly entrant: Entrant,
    private readonly socket: WebSocket,
  ) {
    socket.on('message', (data) => this.receive(JSON.parse(String(data)) as ServerFrame));
    socket.on('close', () => this.battle?.reject(new Error('A socket closed in mid-battle.')));
  }

  static async connect(url: string, entrant: Entrant): Promise<SocketPlayer> {
    const socket = new WebSocket(url);
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'auth', token: entrant.token }));
    await once(socket, 'message');
    return new SocketPlayer(entrant, socket);
  }

  /** Resolves when the battle ends. Any error from the server rejects, and so fails the benchmark. */
  play(id: string): Promise<void> {
    this.version = 0;
    this.send({ type: 'watch', battleId: id });
    return new Promise((resolve, reject) => (this.battle = { id, resolve, reject }));
  }

  close(): void {
    this.socket.terminate();
  }

  private receive(frame: ServerFrame): void {
    if (frame.type === 'error') this.battle?.reject(new Error(`${frame.code}: ${frame.detail}`));
    if (frame.type !== 'view' || frame.view.id !== this.battle?.id) return;
    if (this.sent && this.sent.commandId === frame.commandId)
      this.onConfirmed(performance.now() - this.sent.at);
    if (frame.view.version <= this.version) return;
    this.version = frame.view.version;
    if (frame.view.status === 'ended') this.battle.resolve();
    else if (frame.view.currentSeat === frame.view.seat) this.moveInTime(frame.view);
  }

  private moveInTime(view: BattleView): void {
    const pause = this.pauseMs();
    if (pause > 0) setTimeout(() => this.move(view), pause);
    else this.move(view);
  }

  private move({ id, version, legalActions }: BattleView): void {
    for (const type of PREFERENCE) {
      const action = legalActions.find((legal) => legal.type === type);
      if (!action) continue;
      this.sent = { commandId: randomUUID(), at: performance.now() };
      return this.send({
        type: 'action',
        battleId: id,
        commandId: this.sent.commandId,
        expectedVersion: version,
        action,
      });
    }
  }

  private send(frame: ClientFrame): void {
    this.socket.send(JSON.stringify(frame));
  }
}
