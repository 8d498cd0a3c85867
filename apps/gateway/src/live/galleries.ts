import { type CommitRef, Problem } from '@parlor/contracts';
import type { Pushes, Rpc } from '@parlor/messaging';
import { Gallery, type Spectator } from './gallery';
import type { Followed } from './missed-pushes';

const MAX_SPECTATED = 10;

/** Who on this gateway is a spectator of what. */
export class Galleries {
  private readonly byBattle = new Map<string, Gallery>();
  private readonly seats = new Map<Spectator, Set<string>>();

  constructor(
    private readonly rpc: Rpc,
    private readonly pushes: Pushes,
  ) {}

  async enter(spectator: Spectator, battleId: string, seen?: CommitRef): Promise<void> {
    const seats = this.seats.get(spectator) ?? new Set();
    if (seats.size >= MAX_SPECTATED && !seats.has(battleId)) {
      throw new Problem(422, 'too_many_watched', `A socket may spectate ${MAX_SPECTATED} battles at once.`);
    }
    this.seats.set(spectator, seats.add(battleId));
    const gallery = this.byBattle.get(battleId) ?? new Gallery(battleId, this.rpc, this.pushes);
    this.byBattle.set(battleId, gallery);
    await gallery.admit(spectator, seen).catch((error: unknown) => {
      this.leave(spectator, battleId);
      throw error;
    });
  }

  leave(spectator: Spectator, battleId: string): void {
    this.seats.get(spectator)?.delete(battleId);
    const gallery = this.byBattle.get(battleId);
    if (!gallery?.spectators.delete(spectator) || gallery.spectators.size > 0) return;
    gallery.close();
    this.byBattle.delete(battleId);
  }

  leaveAll(spectator: Spectator): void {
    for (const battleId of this.seats.get(spectator) ?? []) this.leave(spectator, battleId);
    this.seats.delete(spectator);
  }

  followed(): Followed[] {
    return [...this.byBattle].map(([battleId, gallery]) => ({
      battleId,
      sent: () => gallery.sent,
      refresh: () => gallery.refresh(),
    }));
  }
}
