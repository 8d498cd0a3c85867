import { RULESET, THEMES } from '@parlor/card-rules';
import { countCopies, type DeckDraft } from './card-pool';

const FORMAT = '1';
const MAX_LINK_CHARACTERS = 8000;

/** The part of a link after `?`. It names cards by id, so it reads the same however the catalogue grows. */
export function writeDeckLink({ name, cardIds, primaryThemes }: DeckDraft): string {
  return new URLSearchParams({
    v: FORMAT,
    name,
    themes: primaryThemes.join('.'),
    cards: [...countCopies(cardIds)].map(([id, copies]) => `${copies}.${id}`).join('.'),
    // Last, so that a link which a chat window cut short is never taken for a smaller deck.
    size: String(cardIds.length),
  }).toString();
}

/** Null if the link is damaged or of a later format. */
export function readDeckLink(query: string): DeckDraft | null {
  if (query.length > MAX_LINK_CHARACTERS) return null;
  const fields = new URLSearchParams(query.replace(/^[?#]/, ''));
  const cardIds = [...(fields.get('cards') ?? '').matchAll(/(?:^|\.)(\d\d?)\.([^.]+)/g)].flatMap(
    ([, copies, id = '']) => Array<string>(Number(copies)).fill(id),
  );
  const isWhole = Number.parseInt(fields.get('size') ?? '') === cardIds.length;
  if (fields.get('v') !== FORMAT || !isWhole || cardIds.length > RULESET.deck.max) return null;
  const primaryThemes = [...new Set(fields.get('themes')?.split('.'))]
    .flatMap((word) => THEMES.filter((theme) => theme === word))
    .slice(0, RULESET.deck.maxPrimaryThemes);
  return { name: fields.get('name') ?? '', cardIds, primaryThemes };
}
