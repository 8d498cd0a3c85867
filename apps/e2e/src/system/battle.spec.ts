import { verifyShuffle } from '@parlor/card-rules';
import { battleView } from '@parlor/contracts';
import { inBothModes } from '../testing/modes';
import { newGuest } from '../testing/players';

inBothModes('a battle against the AI', (parlor) => {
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
        opponentName: 'Novice AI',
      },
    ]);
  });
});
