import { DAY_MS } from '@parlor/formats';
import { SHARED_LEVEL_LIMITS } from '@parlor/contracts';
import { boardOf, layoutFromSketch } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import { decideLeaving } from '../leaving/presence';
import { decidePublish, decideTakeDown, type Workshop } from './workshop';
import { workshops } from './workshop.aggregate';

const { perDay, inAll } = SHARED_LEVEL_LIMITS;
const layout = layoutFromSketch(1, ['r.r', '...', '...']);
const verdict = solve(boardOf(layout));

const publish = (workshop: Workshop, at: number) =>
  decidePublish(workshop, { levelId: `at ${at}`, layout, at }, verdict).reduce(workshops.evolve, workshop);
const takeDown = (workshop: Workshop, levelId: string) =>
  decideTakeDown(workshop, levelId).reduce(workshops.evolve, workshop);
const published = (count: number, apartMs: number) =>
  Array.from({ length: count }, (_, index) => index * apartMs).reduce(publish, workshops.initial);

describe('an author', () => {
  it('gets a turn back a day after using it, and not by taking a level down', () => {
    const spent = takeDown(published(perDay, 1000), 'at 0');
    expect(() => publish(spent, DAY_MS - 1)).toThrow('levels a day');
    expect(() => publish(publish(spent, DAY_MS), DAY_MS + 1)).toThrow('levels a day');
    expect(publish(spent, DAY_MS).levelIds).toHaveLength(perDay);
  });

  it('makes room at the limit in all by taking a level down', () => {
    const full = published(inAll, DAY_MS);
    expect(() => publish(full, inAll * DAY_MS)).toThrow('Take one down');
    expect(publish(takeDown(full, 'at 0'), inAll * DAY_MS).levelIds).toHaveLength(inAll);
  });

  it('cannot publish after leaving', () => {
    const gone = decideLeaving(workshops.initial).reduce(workshops.evolve, published(1, 0));
    expect(gone.levelIds).toEqual([]);
    expect(() => publish(gone, 1)).toThrow('deleted');
  });
});
