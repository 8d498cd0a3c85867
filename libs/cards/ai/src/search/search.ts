import { otherSeat, WAYS_TO_WIN, withCustomCards, type Rules, type WayToWin } from '@parlor/card-rules';
import type { Random } from '../random';
import { setTable } from '../simulator/set-table';
import { Table, type Move } from '../simulator/table';
import { AIMS, type Aim } from './aims';
import { Instinct } from './instinct';
import { linesFrom, type Line } from './lines';
import { Worlds, type Sight } from './worlds';

/** The share of a budget spent on choosing a way to win, before the lines are compared. */
const AIM_SHARE = 0.2;
const LINES_PLAYED_OUT = 7;
/** Near the end of a battle playouts are short, and a budget would buy more worlds than are useful. */
const NODES_A_WORLD = 40;
const MARGIN_WEIGHT = 0.4;
/** In playouts won: how much a line's looks count, and the most that they can. */
const HEAD_START = { perWorth: 0.004, max: 2 };

export interface Depth {
  /** How many actions the playouts of one search may simulate. */
  readonly nodes: number;
  /** Whether it works out which way to win the opponent is nearing, or expects a plain race for growth. */
  readonly readsOpponent: boolean;
}

/** A way to play this turn, and what to go for afterwards. With no moves, instinct plays this turn too. */
export interface Plan {
  readonly moves: readonly Move[] | null;
  readonly aim: Aim;
  /** The moves end in a draw, and say nothing about the rest of the turn. */
  readonly goesOn?: boolean;
}

export interface TurnPlan extends Plan {
  readonly moves: readonly Move[];
}

interface Entry<P> {
  readonly plan: P;
  total: number;
}

/**
 * Monte Carlo search over an information set. Each way to play the turn is played out to the end of the
 * battle in the same sampled worlds, and the worse half is dropped after each batch (sequential halving).
 */
export class Search {
  /** The position being searched. The caller may make moves on it, as long as they draw nothing. */
  readonly root: Table;
  private readonly table: Table;
  private readonly instinct: Instinct;
  private readonly worlds: Worlds;
  private aim: Aim | undefined;

  constructor(
    sight: Sight,
    rules: Rules,
    private readonly depth: Depth,
    random: Random,
  ) {
    const seen = withCustomCards(rules, [...sight.view.customCards, ...(sight.piles?.customCards ?? [])]);
    this.root = setTable(sight.view, seen);
    this.table = new Table(rules.ruleset);
    this.instinct = new Instinct(this.table);
    this.worlds = new Worlds(sight, this.root, seen, depth.readsOpponent, random);
  }

  /** As `rank`, but with no playouts when there is nothing to choose between. */
  bestLines(): (readonly Move[])[] {
    const lines = linesFrom(this.root);
    return (lines.length > 1 ? this.rank(lines) : lines).map(({ moves }) => moves);
  }

  /** The ways to play the rest of the turn that were worth a look, best first. */
  rank(lines = linesFrom(this.root)): [TurnPlan, ...TurnPlan[]] {
    const aim = this.bestAim();
    const byLooks = ({ way }: Aim): Line[] => lines.toSorted((a, b) => b.looks[way] - a.looks[way]);
    const likely = byLooks(aim).slice(0, LINES_PLAYED_OUT);
    const bestLooks = likely[0]?.looks[aim.way] ?? 0;
    // A head start for the lines that look better settles what the playouts cannot tell apart.
    const entryFor = ({ moves, looks }: Line, lineAim: Aim): Entry<TurnPlan> => ({
      plan: { moves, aim: lineAim },
      total: Math.max(-HEAD_START.max, (looks[aim.way] - bestLooks) * HEAD_START.perWorth),
    });
    const entries = likely.map((line) => entryFor(line, aim));
    for (const other of Object.values(AIMS)) {
      const [line] = byLooks(other);
      if (line && !likely.includes(line)) entries.push(entryFor(line, other));
    }
    return this.race(entries, this.depth.nodes * (1 - AIM_SHARE)) as [TurnPlan, ...TurnPlan[]];
  }

  /** The way to win that does best in playouts. */
  bestAim(): Aim {
    const entries = WAYS_TO_WIN.map((way) => ({ plan: { moves: null, aim: AIMS[way] }, total: 0 }));
    return (this.aim ??= (this.race(entries, this.depth.nodes * AIM_SHARE)[0] as Plan).aim);
  }

  /** The share of playouts that a plan wins, in worlds that had no part in choosing it. A draw is half. */
  chance(plan: Plan, playouts: number): number {
    const first = this.worldLimit;
    let wins = 0;
    for (let world = first; world < first + playouts; world++) wins += this.playOut(plan, world);
    return wins / playouts;
  }

  /** The way by which a plan most often wins, or its aim if it never does. */
  likeliestWin(plan: Plan, playouts: number): WayToWin {
    const wins = Array.from({ length: playouts }, (_, world) =>
      this.playOut(plan, world) === 1 ? this.table.result?.by : null,
    );
    const count = (way: WayToWin): number => wins.filter((by) => by === way).length;
    return WAYS_TO_WIN.reduce((best, way) => (count(way) > count(best) ? way : best), plan.aim.way);
  }

  private get worldLimit(): number {
    return Math.ceil(this.depth.nodes / NODES_A_WORLD);
  }

  private race<P extends Plan>(entries: Entry<P>[], nodes: number): P[] {
    const { table, worldLimit } = this;
    const batches = Math.ceil(Math.log2(entries.length));
    const [start, dropped] = [table.nodes, [] as Entry<P>[]];
    for (let batch = 1, world = 0; entries.length > 1; batch++) {
      const [nodeLimit, lastWorld] = [start + (nodes * batch) / batches, (worldLimit * batch) / batches];
      for (; table.nodes < nodeLimit && world < lastWorld; world++) {
        for (const entry of entries) {
          entry.total +=
            (1 - MARGIN_WEIGHT) * this.playOut(entry.plan, world) + MARGIN_WEIGHT * this.margin();
        }
      }
      entries.sort((a, b) => b.total - a.total);
      dropped.unshift(...entries.splice(Math.ceil(entries.length / 2)));
    }
    return [...entries, ...dropped].map(({ plan }) => plan);
  }

  private playOut({ moves, aim, goesOn }: Plan, index: number): number {
    const { table, instinct, root } = this;
    const { seat } = this.worlds;
    const { theirAim } = this.worlds.enter(index, table.copy(root));
    if (moves) {
      const { mover } = table;
      for (const move of moves) table.make(move);
      const drawn = mover.drawn - root.mover.drawn;
      if (drawn > 0) instinct.finishTurn(aim, goesOn ? 0 : Math.max(0, mover.hand.length - drawn));
      else table.endTurn();
    }
    instinct.playOut(seat === 0 ? [aim, theirAim] : [theirAim, aim]);
    const winner = table.result?.winner;
    return winner === null ? 0.5 : winner === seat ? 1 : 0;
  }

  /** By how much the last playout was won or lost. It tells lines apart in fewer playouts than wins alone. */
  private margin(): number {
    const { table } = this;
    const [you, opponent] = [table.sides[this.worlds.seat], table.sides[otherSeat(this.worlds.seat)]];
    const growthLead = (you.growth - opponent.growth) / table.ruleset.victory.growth;
    const lead = 2 * (table.progress(you) - table.progress(opponent)) + growthLead / 2;
    // While the battle goes on there is hope, whatever the playouts say.
    const lostAtOnce =
      this.root.seat === 1 &&
      table.round === this.root.round &&
      table.result?.winner === otherSeat(this.worlds.seat);
    return lostAtOnce ? lead - 3 : lead;
  }
}
