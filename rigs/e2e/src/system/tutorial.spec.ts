import { randomUUID } from 'node:crypto';
import { tutorialBefore } from '@parlor/card-tutorial';
import { finishTutorial, getSatchel, getTutorial } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';

const { actions } = tutorialBefore(null);

inBothModes('the tutorial’s reward', (parlor) => {
  it('is one pack, however often and however concurrently it is claimed', async () => {
    const player = await newGuest(parlor);
    const claims = [1, 2, 3].map(() => ({ actions, commandId: randomUUID() }));
    const claimAll = () => Promise.all(claims.map((claim) => player.call(finishTutorial, claim)));
    const replies = await claimAll();
    expect(replies.map(({ packsEarned }) => packsEarned).sort()).toEqual([0, 0, 1]);
    expect(await claimAll()).toEqual(replies);
    expect(await player.call(getTutorial)).toEqual({ finished: true });
    await eventually(async () => expect((await player.call(getSatchel)).packs).toBe(3));
  });

  it('is refused for actions that do not win the battle', async () => {
    const player = await newGuest(parlor);
    const claim = (sent: typeof actions) => player.call(finishTutorial, { actions: sent });
    for (const sent of [[], actions.slice(0, -1), actions.slice(1), [...actions, ...actions]])
      await expect(claim(sent)).rejects.toMatchObject({ status: 422, code: 'tutorial_not_won' });
    await expect(claim(Array(51).fill({ type: 'endTurn' }))).rejects.toMatchObject({ status: 400 });
    expect(await player.call(getTutorial)).toEqual({ finished: false });
  });
});
