import type { Contender, Volumes } from '../battles/contender';
import { connectPair, disconnect, playBattle } from '../battles/pairs';
import type { Player } from '../battles/player';
import type { Processes } from '../process-usage';

/** Two players, who play each other again and again. */
export interface Duel {
  readonly players: readonly Player[];
  playBattle(): Promise<void>;
  close(): void;
}

/** A server under load, with its own way of seating players. */
export interface Rival {
  readonly name: string;
  /** Where its players connect, so that their bytes can be counted. */
  readonly ports: readonly number[];
  readonly processes: Processes;
  seatDuel(): Promise<Duel>;
  /** Resolves when the work that the battles left behind is done, so that it is counted. */
  settle?(): Promise<void>;
  volumes?(): Promise<Volumes>;
  stop(): Promise<void>;
}

export const rivalOf = (contender: Contender): Rival => ({
  ...contender,
  ports: contender.socketUrls.map((url) => Number(new URL(url).port)),
  async seatDuel() {
    const pair = await connectPair(contender);
    return { players: pair, playBattle: () => playBattle(contender, pair), close: () => disconnect([pair]) };
  },
});
