import { SEATS } from './seat';
import { forRandomBattles } from './testing/random-battles';
import { viewFor } from './view';
import { applyPatch, patchBetween } from './view-patch';

const sent = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

it('patches lead from the first view to each later one, and follow from the views alone', () => {
  forRandomBattles(({ moves, rules }) => {
    for (const seat of SEATS) {
      const views = moves.map(({ after }, n) => viewFor(after, seat, rules, n + 1));
      views.reduce((held, view, n) => {
        const patch = sent(patchBetween(views[n - 1]!, view));
        // Copies share nothing, so which objects the rules happened to reuse cannot show.
        expect(JSON.stringify(patch)).toBe(JSON.stringify(patchBetween(sent(views[n - 1]!), sent(view))));
        expect(applyPatch(held, patch)).toEqual(view);
        return applyPatch(held, patch);
      });
    }
  }, 15);
});

it('a patch holds only what changed', () => {
  forRandomBattles(({ moves, rules }) => {
    const view = viewFor(moves[0]!.after, 0, rules, 1);
    const next = { ...sent(view), version: 2, deadline: null, you: { ...sent(view.you), growth: 7 } };
    expect(patchBetween(view, next)).toEqual({ id: view.id, version: 2, deadline: null, you: { growth: 7 } });
  }, 1);
});
