import { verifyShuffle } from '@parlor/card-rules';
import { battleView } from '@parlor/contracts';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';

inBothModes('a battle against the AI', (parlor) => {
  it('gives again, to its player alone, each view that was missed', async () => {
    const player = await newGuest(parlor);
    const { body: first } = await player.request('POST /battles', { opponent: { ai: 'novice' } });
    const ended = await player.act(await player.myTurn(first.id), { type: 'surrender' });
    const route = `GET /battles/${first.id}/updates`;
    const views = (await player.request(route)).body.items.map(({ view }: any) => view);
    expect([views.length, views[0], views.at(-1)]).toEqual([ended.version, first, ended]);
    expect((await player.request(`${route}?after=${ended.version - 1}`)).body.items).toEqual([
      { view: ended, log: [{ type: 'battleEnded', result: ended.result }] },
    ]);
    expect((await (await newGuest(parlor)).request(`${route}?after=99`)).status).toBe(404);
  });

  it('is played to its end, reveals a shuffle that checks out, and enters the history', async () => {
    const player = await newGuest(parlor);
    const started = await player.request('POST /battles', { opponent: { ai: 'novice' } });
    expect(started.status).toBe(201);
    expect(battleView.parse(started.body)).toMatchObject({ status: 'active', turn: 1, result: null });
    expect(started.body.shuffle.seed).toBeNull();

    const ended = await player.playToEnd(started.body.id);
    expect(ended.shuffle.seedHash).toBe(started.body.shuffle.seedHash);
    expect(verifyShuffle(ended.shuffle)).toBe(true);
    expect((await player.request('GET /me/battles')).body.items).toMatchObject([
      {
        battleId: ended.id,
        won: ended.result!.winner === ended.seat,
        victoryType: ended.result!.by,
        ratingChange: 0,
        opponentName: 'Pip (Novice AI)',
      },
    ]);
  });
});
