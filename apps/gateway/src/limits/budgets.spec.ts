import { type Counters, createLog, Platform, type Settings } from '@parlor/service-kit';
import { Budgets, type Caller } from './budgets';
import { type Cost, COSTS } from './costs';

let [now, counters] = [0, undefined as unknown as Counters];
beforeEach(async () => {
  now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
  counters = await new Platform({} as Settings, createLog('silent')).counters();
});
afterEach(() => jest.restoreAllMocks());

const at = (address: string, playerId?: string): Caller => ({ address, network: address, playerId });
const crowd = (size: number, name: string) =>
  Array.from({ length: size }, (_, n) => at('school', `${name}${n}`));
const AT_ONCE = { waitMs: 0, isRefused: false };

/** Each caller asks for all that it can get. Gives the units a second, once the bursts are spent. */
async function flood(gateways: Budgets[], callers: Caller[], meanwhile = () => {}) {
  let units = 0;
  for (now = 0; now < 60_000; now += 100) {
    for (const budgets of gateways)
      for (const caller of callers)
        while (!budgets.book(caller, COSTS.spectate).isRefused) if (now >= 20_000) units += 5;
    meanwhile();
    await new Promise(setImmediate);
  }
  return units / 40;
}

it('lets a burst through, then makes work wait, then refuses it without booking it', () => {
  const budgets = new Budgets(counters);
  const turns = Array.from({ length: 602 }, () => budgets.book(at('home', 'ann'), COSTS.read));
  expect([turns[59], turns[179], turns[599]]).toEqual(
    [0, 1000, 6000].map((waitMs) => ({ waitMs, isRefused: false })),
  );
  expect(turns[600]).toMatchObject({ isRefused: true });
  expect(turns[601]).toEqual(turns[600]);
  expect(budgets.book(at('home', 'bo'), COSTS.read)).toEqual(AT_ONCE);
  expect(budgets.book(at('home'), COSTS.read)).toEqual(AT_ONCE);
});

it('gives a player 60 units a second, from however many addresses', async () => {
  expect(await flood([new Budgets(counters)], [at('home', 'ann'), at('work', 'ann')])).toBeCloseTo(60, 0);
});

it('gives little more to one who uses four gateways, and asks Redis once in 60 units at most', async () => {
  const hit = jest.spyOn(counters, 'hit');
  const gateways = Array.from({ length: 4 }, () => new Budgets(counters));
  const rate = await flood(gateways, [at('home', 'ann')]);
  expect(rate).toBeGreaterThan(50);
  expect(rate).toBeLessThan(120);
  expect(Math.min(...hit.mock.calls.map(([, , units]) => units!))).toBeGreaterThanOrEqual(60);
});

it('gives 100 flooding guests of one address 90 units a second together, and never delays 400 players there', async () => {
  const [budgets, pupils, waits] = [new Budgets(counters), crowd(400, 'pupil'), new Set<number>()];
  const play = (cost: Cost) => pupils.forEach((pupil) => waits.add(budgets.book(pupil, cost).waitMs));
  const rate = await flood([budgets], [...crowd(100, 'guest')], () => {
    if (now % 20_000 === 0) [COSTS.socket, COSTS.watch, { units: 30 }].forEach(play);
    if (now % 1500 === 0) play(now % 4500 === 0 ? COSTS.endTurn : COSTS.move);
  });
  expect(rate).toBeCloseTo(90, 0);
  expect([...waits]).toEqual([0]);
});

it("paces the passwords of an address's guests together, though each sends only one", () => {
  const budgets = new Budgets(counters);
  const turns = crowd(100, 'guest').map((guest) => budgets.book(guest, { units: 15, hashesPassword: true }));
  expect(turns.filter(({ waitMs }) => waitMs === 0)).toHaveLength(24);
  expect(turns.filter(({ isRefused }) => isRefused)).toHaveLength(40);
});
