import type { PublicView } from '@parlor/card-rules';
import { getPublicUpdate, type PublicUpdate, type ServerFrame } from '@parlor/contracts';
import type { Pushes, Rpc, Stop } from '@parlor/messaging';

export interface Spectator {
  /** Must not wait for the client, so that a slow one delays nobody. */
  write(frame: Buffer): void;
}

const encode = (update: PublicUpdate): Buffer =>
  Buffer.from(JSON.stringify({ type: 'publicView', ...update } satisfies ServerFrame));

/** One battle's spectators on this gateway. Each view is fetched and encoded once for all of them. */
export class Gallery {
  readonly spectators = new Set<Spectator>();
  private view: PublicView | undefined;
  private welcome: Buffer | undefined;
  private fetching: Promise<void> | undefined;
  private isStale = false;
  private stopOverhearing: Stop | undefined;

  constructor(
    private readonly battleId: string,
    private readonly rpc: Rpc,
    private readonly pushes: Pushes,
  ) {}

  /** The version sent, while there may be a later one. */
  get liveVersion(): number | undefined {
    return this.view?.status === 'active' ? this.view.version : undefined;
  }

  async admit(spectator: Spectator): Promise<void> {
    this.spectators.add(spectator);
    if (!this.view) return this.fetching ?? this.refresh();
    spectator.write((this.welcome ??= encode({ view: this.view, log: [] })));
  }

  /** Moves that come during a fetch share the next one. */
  refresh(): Promise<void> {
    this.isStale = true;
    return (this.fetching ??= this.catchUp().finally(() => (this.fetching = undefined)));
  }

  close(): void {
    this.stopOverhearing?.();
  }

  private async catchUp(): Promise<void> {
    while (this.isStale && this.spectators.size > 0) {
      this.isStale = false;
      const input = { id: this.battleId, after: this.view?.version };
      const { signalPlayerId, ...update } = await this.rpc.call(getPublicUpdate, { playerId: null, input });
      if (this.spectators.size === 0) return;
      if (!this.stopOverhearing) this.overhear(signalPlayerId);
      if (update.view.version > (this.view?.version ?? 0)) this.show(update);
    }
  }

  private overhear(playerId: string): void {
    // A failed fetch is made good by the check for missed pushes.
    const onChange = (): void => void this.refresh().catch(() => undefined);
    this.stopOverhearing = this.pushes.overhear(playerId, this.battleId, onChange);
    // A move may have come between the first fetch and now.
    this.isStale = true;
  }

  private show(update: PublicUpdate): void {
    const frame = encode(update);
    this.welcome = this.view ? undefined : frame;
    this.view = update.view;
    for (const spectator of this.spectators) spectator.write(frame);
  }
}
