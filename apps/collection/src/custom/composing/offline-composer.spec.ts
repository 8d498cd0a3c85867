import { createCustomCard, CUSTOM_CARD_LIMITS } from '@parlor/contracts';
import fc from 'fast-check';
import { composeOffline } from './offline-composer';

fc.configureGlobal({ seed: 1 });

it.each([
  [
    'My grandmother kept every button she ever found in a blue biscuit tin, and now I do too.',
    'Blue Biscuit Tin',
  ],
  ['Time heals all wounds, but only if you let it.', 'Time Heals All Wounds'],
  ['be kind to the dog.', 'Be Kind to the Dog'],
  ['Иногда самое трудное — простить себя за то, чего ты тогда не знал.', 'Иногда самое трудное'],
  [
    '祖母は見つけたボタンをすべて青いビスケットの缶にしまっていた。今は私もそうしている。',
    '青いビスケットの缶',
  ],
  ['الصبر مفتاح الفرج', 'الصبر مفتاح الفرج'],
  ['🌱🌱🌱', '🌱🌱🌱'],
])('titles %s', (thought, title) => {
  expect(composeOffline(thought)).toMatchObject({ title, fullText: thought });
});

it('takes whole sentences for the excerpt, and marks line breaks', () => {
  const opening = 'The kettle knew before I did that you were home.';
  expect(composeOffline(`${opening} ${'It sang and it sang, '.repeat(6)}`).excerpt).toBe(opening);
  expect(composeOffline('rain on the roof\nall night').excerpt).toBe('rain on the roof / all night');
});

it('never cuts an emoji apart', () => {
  expect(composeOffline('👩‍👩‍👧'.repeat(40)).title).toBe(`${'👩‍👩‍👧'.repeat(7)}…`);
});

it('gives any thought a title and an excerpt within the limits', () => {
  const units = ['grapheme', 'binary', 'grapheme-ascii'] as const;
  const texts = fc.oneof(
    fc.lorem({ maxCount: 60 }),
    ...units.map((unit) => fc.string({ unit, maxLength: 200, size: 'max' })),
  );
  fc.assert(
    fc.property(texts, (typed) => {
      const { data: thought } = createCustomCard.input.shape.thought.safeParse(typed);
      fc.pre(thought !== undefined);
      const words = composeOffline(thought);
      for (const part of ['title', 'excerpt'] as const) {
        expect(words[part]).toMatch(/^[^\p{Cc}\p{Cs}]+$/u);
        expect([...words[part]].length).toBeLessThanOrEqual(CUSTOM_CARD_LIMITS[part]);
      }
    }),
    { numRuns: 200 },
  );
});
