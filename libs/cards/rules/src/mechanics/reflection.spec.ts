import { aBattle, aCard, answer, endTurn, given, on, play } from '../testing/given';

const question = aCard({ type: 'reflection', abilities: [on('reflection', 'emotionalGrowth')] });
const other = aCard();
const battle = aBattle({ hand: [question, other] });

it('pays 20 for an answer, at any time in the turn', () => {
  given(battle)
    .when(play(question), play(other), answer(question, 'Yes'))
    .thenYou({ growth: 42, openQuestions: [] });
});

it('accepts the listed action as it is, with no answer', () => {
  const listed = given(battle)
    .when(play(question))
    .view()
    .legalActions.find(({ type }) => type === 'answerReflection')!;
  given(battle).when(play(question), listed).thenYou({ growth: 32 });
});

it('keeps two questions apart', () => {
  const second = aCard({ type: 'reflection' });
  given(aBattle({ hand: [question, second] }))
    .when(play(question), play(second), answer(second))
    .thenYou({ openQuestions: [question.instanceId] });
});

it.each([
  ['one character', 'x'],
  ['500 characters', 'x'.repeat(500)],
  ['500 emoji', '🌱'.repeat(500)],
])('accepts %s', (_, text) => {
  given(battle).when(play(question), answer(question, text)).thenYou({ growth: 32 });
});

it.each([
  ['nothing', ''],
  ['only whitespace', ' \t\n\u00a0\u3000'],
  ['501 characters', 'x'.repeat(501)],
  ['a megabyte', 'x'.repeat(2 ** 20)],
])('refuses %s', (_, text) => {
  given(battle).when(play(question), answer(question, text)).thenRefused('invalid_answer');
});

it('records which card was answered, and never the answer', () => {
  const { events, battle: after } = given(battle).when(play(question), answer(question, 'My secret'));
  expect(events[1]).toMatchObject({ type: 'ReflectionAnswered', seat: 0, card: { cardId: question.cardId } });
  expect(JSON.stringify([events, after])).not.toContain('secret');
});

it.each([
  ['an unplayed card', [answer(question)]],
  ['a card with no question', [play(other), answer(other)]],
  ['a question twice', [play(question), answer(question), answer(question)]],
  ['a question of an earlier turn', [play(question), endTurn, endTurn, answer(question)]],
])('refuses to answer %s', (_, steps) => {
  given(battle)
    .when(...steps)
    .thenRefused('no_open_question');
});
