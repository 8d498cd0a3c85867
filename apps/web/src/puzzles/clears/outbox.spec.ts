import { Problem } from '@parlor/contracts';
import { Outbox, type UnsentClear } from './outbox';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const clearOf = (id: string): UnsentClear => ({ kind: 'level', id, moves: [], playerId: 'ann', at: 0 });

// Node has no localStorage, so this is also the outbox of a browser that blocks it.
async function sending(ids: string[], deliver: jest.Mock) {
  const onRefused = jest.fn();
  const outbox = new Outbox({ deliver, onRefused });
  for (const id of ids) outbox.keep(clearOf(id));
  await jest.runAllTimersAsync();
  return {
    tried: deliver.mock.calls.map(([{ id }]) => id),
    left: outbox.state.unsent.map(({ id }) => id),
    onRefused,
  };
}

describe('the outbox', () => {
  it.each([0, 401, 429, 500, 503])('tries again, in order, after a status of %i', async (status) => {
    const deliver = jest
      .fn()
      .mockResolvedValue(true)
      .mockRejectedValueOnce(new Problem(status, 'any', 'Not now.'));
    expect(await sending(['one', 'two'], deliver)).toMatchObject({ tried: ['one', 'one', 'two'], left: [] });
  });

  it('tells the player of a refusal, and goes on', async () => {
    const deliver = jest
      .fn()
      .mockResolvedValue(true)
      .mockRejectedValueOnce(new Problem(404, 'any', 'It is gone.'));
    const { onRefused, ...sent } = await sending(['one', 'two'], deliver);
    expect(sent).toEqual({ tried: ['one', 'two'], left: [] });
    expect(onRefused).toHaveBeenCalledTimes(1);
  });

  it("keeps another player's clear without holding up the rest", async () => {
    const deliver = jest.fn(async ({ id }) => id === 'two');
    expect((await sending(['one', 'two'], deliver)).left).toEqual(['one']);
  });
});
