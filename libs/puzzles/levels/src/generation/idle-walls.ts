import { boardOf, type Cell, type Layout } from '@parlor/puzzle-rules';
import { countSolutions, solve } from '@parlor/puzzle-solver';
import { isOneRoom } from './one-room';

/** The first wall without which the level has the same par and no more shortest solutions. */
export function idleWall(layout: Layout, par: number): Cell | undefined {
  const before = countSolutions(boardOf(layout), par);
  return layout.walls.find((wall) => {
    const thinner = withoutWall(layout, wall);
    const after = isOneRoom(thinner) ? countSolutions(boardOf(thinner), par) : undefined;
    if (!before || !after || after.shortest === 0 || after.shortest > before.shortest) return false;
    const verdict = solve(boardOf(thinner));
    return verdict.status === 'solved' && verdict.moves.length === par;
  });
}

export function withoutIdleWalls(layout: Layout, par: number): Layout {
  const wall = idleWall(layout, par);
  return wall ? withoutIdleWalls(withoutWall(layout, wall), par) : layout;
}

function withoutWall(layout: Layout, wall: Cell): Layout {
  return { ...layout, walls: layout.walls.filter((other) => other !== wall) };
}
