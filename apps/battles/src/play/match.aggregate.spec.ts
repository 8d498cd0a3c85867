import { acting, after, aMatch, ORIGIN, SEED, type Step, TURN_MS } from '../testing/a-match';
import { decideInMatch } from './match';
import { matches } from './match.aggregate';

const announced = (step: Step) => matches.announce!(step);
const typesOf = (step: Step) => announced(step).map(({ publishedEvent }) => publishedEvent.type);
const endTurn = (step: Step) => acting(step, { type: 'endTurn' });
const discard = (step: Step) => {
  const { players, currentSeat } = step.state.battle;
  return acting(step, { type: 'discardCard', instanceId: players[currentSeat].hand[0]!.instanceId });
};

describe('what other services hear of a battle', () => {
  const aiFirst = aMatch({ ai: ['novice', null] });

  it('is its start and its end, and no move between people', () => {
    const start = aMatch();
    const steps = [start, discard(start), endTurn(start), acting(start, { type: 'surrender' })];
    expect(steps.map(typesOf)).toEqual([['battle.started'], [], [], ['battle.ended']]);
  });

  it('names its origin, however it ends', () => {
    const start = aMatch();
    const aborted = after(start, decideInMatch(start.state, { type: 'abort', now: TURN_MS }));
    const all = [start, acting(start, { type: 'surrender' }), aborted].flatMap(announced);
    expect(all.map(({ data }: any) => data.origin)).toEqual([ORIGIN, ORIGIN, ORIGIN]);
  });

  it("is a call to the AI when its turn begins, and not after the AI's own moves", () => {
    const steps = [aiFirst, discard(aiFirst), endTurn(aiFirst), endTurn(endTurn(aiFirst))];
    expect(steps.map(typesOf)).toEqual([['battle.started', 'battle.aiToMove'], [], [], ['battle.aiToMove']]);
    expect(typesOf(discard(aMatch({ ai: ['novice', null], clock: false })))).toEqual([]);
  });

  it('is another call to an AI whose clock ran out', () => {
    const restarted = after(aiFirst, decideInMatch(aiFirst.state, { type: 'restartClock', now: TURN_MS }));
    expect(typesOf(restarted)).toEqual(['battle.aiToMove']);
  });

  it('fits its schema exactly, and holds no seed and no unplayed card', () => {
    const all = [aiFirst, acting(aiFirst, { type: 'surrender' })].flatMap(announced);
    for (const { publishedEvent, data } of all) expect(publishedEvent.data.parse(data)).toEqual(data);
    const hidden = aiFirst.state.battle.players.flatMap(({ hand, deck }) => [...hand, ...deck]);
    const text = JSON.stringify(all.map(({ data }) => data));
    for (const secret of [SEED, ...hidden.map(({ cardId }) => cardId)])
      expect(text).not.toContain(`"${secret}"`);
  });

  it('is repeated to a new audience, except for calls to the AI in a battle that is over', () => {
    const repeated = (latest: Step) =>
      announced(aiFirst).map((one) => matches.stillMatters!(one, latest.state));
    expect(repeated(aiFirst)).toEqual([true, true]);
    expect(repeated(acting(aiFirst, { type: 'surrender' }))).toEqual([true, false]);
  });
});
