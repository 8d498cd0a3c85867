import { type getPuzzlesReport, OVER_PAR_BANDS, QUIT_MOVE_BANDS, type ReplyOf } from '@parlor/contracts';
import type { Level } from '@parlor/puzzle-rules';
import { groupBy } from '../reports/group-by';
import { meanOf, proportionOf, sum } from '../reports/statistics';
import { type Counts, upTo } from '../tallies/sheet';
import { type LevelKey, LONGEST_CLEAR } from './levels.sheet';

type Figures = ReplyOf<typeof getPuzzlesReport>['levels'][number];

const inBands = (starts: readonly number[], countOf: (band: number) => number): Figures['overPar'] =>
  starts.map((from, band) => {
    const next = starts[band + 1];
    return { from, to: next === undefined ? null : next - 1, count: countOf(band) };
  });

export function levelFigures({ id, world, level, title, par }: Level, count: Counts<LevelKey>): Figures {
  const [players, cleared] = [count('players'), count('cleared')];
  const [one, two, three] = [count('1 stars'), count('2 stars'), count('3 stars')];
  const lengthsByBand = groupBy(upTo(LONGEST_CLEAR), (moves) =>
    OVER_PAR_BANDS.findLastIndex((from) => Math.max(0, moves - par) >= from),
  );
  const quitsByMoves = inBands(QUIT_MOVE_BANDS, (band) => count(`quit in band ${band}`));
  return {
    levelId: id,
    world,
    level,
    title: title ?? `Level ${level}`,
    par,
    players,
    starts: count('starts'),
    clears: proportionOf(cleared, players),
    stars: { one, two, three, mean: meanOf(one + 2 * two + 3 * three, cleared) },
    meanMoves: meanOf(count('moves'), cleared),
    overPar: inBands(OVER_PAR_BANDS, (band) =>
      sum((lengthsByBand.get(band) ?? []).map((moves) => count(`cleared in ${moves}`))),
    ),
    hints: count('hints'),
    hinted: proportionOf(count('hinted'), players),
    quits: sum(quitsByMoves.map((band) => band.count)),
    quitsByMoves,
    gaveUp: proportionOf(count('gave up'), players),
  };
}
