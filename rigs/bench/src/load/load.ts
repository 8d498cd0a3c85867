import { setTimeout as sleep } from 'node:timers/promises';
import { percentile } from '../figures';
import { meterCpu } from '../process-usage';
import type { Duel, Rival } from './rival';
import { Throttle } from './throttle';
import { bytesExchanged } from './traffic';

const SEATED_AT_ONCE = 20;
const STAGGER = { groups: 8, movesApart: 5, movesASecond: 2000 };
const QUIET_MS = 100;
/** Long enough for the JIT, which sees a battle's start and end only once in 42 moves. */
const WARM_UP = { moves: 200_000, atMostSeconds: 100, inRoundsOf: 5 };

export interface LoadOptions {
  readonly battles: number;
  readonly seconds: number;
  readonly rounds: number;
}

export interface Round {
  readonly movesASecond: number;
  /** Microseconds, by group of processes. */
  readonly cpuAMove: Record<string, number>;
  readonly bytesAMove: number;
  readonly p50: number;
  readonly p99: number;
  readonly sentASecond: number;
  /** Leaves out the end of a round, when the waiting moves have the servers to themselves. */
  readonly confirmedASecond: number;
  readonly refusedShare: number;
  readonly timeouts: number;
  /** For each action that was refused for overload, how long after its sending. */
  readonly refusals: readonly number[];
}

/** Pairs that play battle after battle on one server, in measured rounds. Any unexpected error ends the run. */
export class Load {
  battlesEnded = 0;
  moves = 0;
  private readonly throttle = new Throttle();
  private readonly duels: Duel[] = [];
  private waits: number[] = [];
  private refusals: number[] = [];
  private timeouts = 0;
  private unanswered = 0;
  private fail: (error: unknown) => void = () => undefined;
  private readonly failure = new Promise<never>((_, reject) => (this.fail = reject));

  constructor(readonly rival: Rival) {
    this.failure.catch(() => undefined);
  }

  async seat(battles: number, { mayBeShed = false } = {}): Promise<this> {
    for (let left = battles; left > 0; left -= SEATED_AT_ONCE) {
      const length = Math.min(SEATED_AT_ONCE, left);
      for (const duel of await Promise.all(Array.from({ length }, () => this.rival.seatDuel())))
        this.keepPlaying(duel, mayBeShed).catch(this.fail);
    }
    return this;
  }

  /** In groups, some moves apart, or a crowd's battles would all end in the same few rounds. */
  async seatStaggered(battles: number, options?: { mayBeShed: boolean }): Promise<this> {
    const { groups, movesApart, movesASecond } = STAGGER;
    const size = Math.ceil(battles / groups);
    for (let left = battles; left > 0; left -= size) {
      await this.seat(Math.min(size, left), options);
      await this.atRate(movesASecond, (movesApart * this.duels.length) / movesASecond);
    }
    return this;
  }

  flatOut(seconds: number): Promise<Round> {
    return this.measure(() => this.throttle.flatOut(sleep(seconds * 1000)));
  }

  atRate(movesASecond: number, seconds: number): Promise<Round> {
    return this.measure(() => this.throttle.atRate(movesASecond, seconds));
  }

  /** Each replica has its own JIT, and needs its share. */
  async warmUp(replicas = 1): Promise<void> {
    const { moves, atMostSeconds, inRoundsOf } = WARM_UP;
    const [enough, until] = [
      this.moves + replicas * moves,
      performance.now() + replicas * atMostSeconds * 1000,
    ];
    while (this.moves < enough && performance.now() < until) await this.flatOut(inRoundsOf);
  }

  leave(): void {
    for (const duel of this.duels) duel.close();
  }

  private async keepPlaying(duel: Duel, mayBeShed: boolean): Promise<never> {
    this.duels.push(duel);
    for (const player of duel.players) {
      player.pace = (move) =>
        this.throttle.pace((dueAt) => {
          this.unanswered++;
          move(dueAt);
        });
      player.onConfirmed = (ms) => this.answered(this.waits, ms);
      if (!mayBeShed) continue;
      player.onShed = (ms) => this.answered(this.refusals, ms);
      player.onTimedOut = () => this.timeouts++;
    }
    for (; ; this.battlesEnded++) await duel.playBattle();
  }

  private answered(waits: number[], ms: number): void {
    this.unanswered--;
    waits.push(ms);
  }

  /** The clock stops when the last move is answered and every service has caught up. */
  private async measure(play: () => Promise<void>): Promise<Round> {
    const { processes, ports, settle } = this.rival;
    [this.waits, this.refusals, this.timeouts] = [[], [], 0];
    const [cpuSince, bytesBefore, startedAt] = [
      meterCpu(processes),
      bytesExchanged(ports),
      performance.now(),
    ];
    await Promise.race([this.failure, play()]);
    const sendingSeconds = (performance.now() - startedAt) / 1000;
    const confirmedASecond = this.waits.length / sendingSeconds;
    while (this.unanswered > 0) await Promise.race([this.failure, sleep(5)]);
    await settle?.();
    const seconds = (performance.now() - startedAt) / 1000;
    // Battles that are just starting belong to this round's cost.
    await sleep(QUIET_MS);
    const { waits, refusals } = this;
    this.moves += waits.length;
    const used = Object.entries(cpuSince());
    return {
      movesASecond: waits.length / seconds,
      cpuAMove: Object.fromEntries(used.map(([name, time]) => [name, time / waits.length])),
      bytesAMove: (bytesExchanged(ports) - bytesBefore) / waits.length,
      p50: percentile(waits, 0.5),
      p99: percentile(waits, 0.99),
      sentASecond: (waits.length + refusals.length) / sendingSeconds,
      confirmedASecond,
      refusedShare: refusals.length / (waits.length + refusals.length),
      refusals,
      timeouts: this.timeouts,
    };
  }
}
