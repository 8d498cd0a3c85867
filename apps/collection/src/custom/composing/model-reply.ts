import { CUSTOM_CARD_LIMITS, writing } from '@parlor/contracts';
import { z } from 'zod';
import type { Words } from '../card-words.entity';
import { ModelFailure } from './model-failure';
import { excerptOf } from './offline-composer';
import { shorten } from './shorten';

const MAX_CONTENT_CHARACTERS = 8000;
const MAX_BRACES = 12;

const choice = z.object({
  finish_reason: z.string().nullish(),
  message: z.object({
    content: z
      .union([z.string(), z.array(z.object({ type: z.string(), text: z.string().optional() }))])
      .nullish(),
    refusal: z.string().nullish(),
  }),
});
const completion = z.object({ choices: z.tuple([choice], z.unknown()) });

/** Anything else in the object, such as numbers that the model made up, is dropped. */
const written = z.object({
  title: writing(CUSTOM_CARD_LIMITS.fullText),
  text: writing(CUSTOM_CARD_LIMITS.fullText),
});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Small models break a poem's lines inside the string, which JSON forbids. */
const escapeLineBreaks = (json: string): string =>
  json.replace(/"(?:[^"\\]|\\.)*"/gs, (quoted) => quoted.replace(/\r?\n/g, '\\n'));

/** Finds the card among code fences, chatter and a reasoning model's notes. */
function findCard(content: string): z.infer<typeof written> | undefined {
  const text = (content.split('</think>').at(-1) ?? '').slice(0, MAX_CONTENT_CHARACTERS);
  const placesOf = (brace: RegExp): number[] =>
    [...text.matchAll(brace)].slice(0, MAX_BRACES).map(({ index }) => index);
  for (const start of placesOf(/\{/g)) {
    for (const end of placesOf(/\}/g)) {
      const card = written.safeParse(parseJson(escapeLineBreaks(text.slice(start, end + 1))));
      if (card.success) return card.data;
    }
  }
  return undefined;
}

export function wordsFromReply(body: string): Words {
  const parsed = completion.safeParse(parseJson(body));
  if (!parsed.success) throw new ModelFailure('model_bad_reply', 'The reply is not a chat completion');
  const [{ finish_reason: finish, message }] = parsed.data.choices;
  if (message.refusal || finish === 'content_filter')
    throw new ModelFailure('model_refused', 'The model or its filter refused');
  if (finish === 'length') throw new ModelFailure('model_bad_reply', 'The reply ran out of tokens');

  const { content } = message;
  const card = findCard(
    Array.isArray(content)
      ? content.map(({ type, text }) => (type === 'text' ? text : '')).join('')
      : (content ?? ''),
  );
  if (!card) throw new ModelFailure('model_bad_reply', 'The reply has no title and text within the limits');
  return {
    title: shorten(card.title.replace(/\n+/g, ' '), CUSTOM_CARD_LIMITS.title),
    excerpt: excerptOf(card.text),
    fullText: card.text,
  };
}
