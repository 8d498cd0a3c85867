import { RULESET } from '@parlor/card-rules';
import { type DecodedText, decodeText } from '@parlor/text-file';
import type { CardPool, DeckDraft } from '../card-pool';
import { type DeckProblem, problemsToPlay } from '../deck-rules';
import { wholeNumber } from './counts';
import type { Mention } from './phrase';
import { type ScannedLine, scanList } from './scan';
import { Titles } from './titles';

export const MAX_LIST_BYTES = 64 * 1024;
const MAX_LIST_LINES = 500;
const QUOTED_CHARACTERS = 80;

export interface ListProblem extends Omit<DeckProblem, 'code'> {
  readonly code: DeckProblem['code'] | 'bad_count' | 'sideboard';
  /** Left out if the problem is the whole deck's. */
  readonly line?: number;
  /** The card's name as the list has it. */
  readonly text?: string;
  readonly nearestTitle?: string;
}

export interface ListNote {
  readonly line: number;
  readonly detail: string;
}

/** `cardIds` has every copy that the list asks for, whether or not the rules allow it. */
export interface DeckList extends DeckDraft {
  readonly problems: readonly ListProblem[];
  /** The lines that were not read as cards, and any choice between two readings. */
  readonly notes: readonly ListNote[];
}

/** `reason` completes a sentence that starts with the file's name. */
type Unreadable = { readonly ok: false; readonly reason: string };
export type ListReading = ({ readonly ok: true } & DeckList) | Unreadable;

const TOO_LARGE: Unreadable = {
  ok: false,
  reason: `is too large: a deck list may have ${MAX_LIST_BYTES / 1024} KB and ${MAX_LIST_LINES} lines`,
};

const READ_AS: Record<Exclude<ScannedLine['kind'], 'cards'>, string> = {
  comment: 'a comment',
  heading: 'a heading',
  main: 'a heading',
  sideboard: 'the start of a sideboard',
  header: 'a header row',
  total: 'a total',
  name: 'the list’s title',
  themes: 'the deck’s themes',
};

/** To learn that a file is too large, pass its first `MAX_LIST_BYTES + 1` bytes. */
export const textOfDeckFile = (bytes: Uint8Array): DecodedText =>
  bytes.length > MAX_LIST_BYTES ? TOO_LARGE : decodeText(bytes);

export function readDeckFile(bytes: Uint8Array, pool: CardPool): ListReading {
  const decoded = textOfDeckFile(bytes);
  return decoded.ok ? readDeckList(decoded.text, pool) : decoded;
}

export function readDeckList(list: string, pool: CardPool): ListReading {
  if (list.length > MAX_LIST_BYTES) return TOO_LARGE;
  if (list.split(/[\r\n]/).filter((line) => /[^\s,;]/.test(line)).length > MAX_LIST_LINES) return TOO_LARGE;
  if (/^\s*(?:<[?!a-z]|\{\s*"|\[\s*[{"])/i.test(list)) {
    return { ok: false, reason: 'is XML, HTML or JSON; export the deck as plain text or CSV' };
  }
  if (list.startsWith('{\\rtf'))
    return { ok: false, reason: 'is a rich-text document; save it as plain text' };

  const titles = new Titles(pool);
  const lines = scanList(list, titles);
  const cardIds: string[] = [];
  const problems: ListProblem[] = [];
  const lastLineOf = new Map<string | undefined, number>();
  for (const line of lines) {
    if (line.kind !== 'cards') continue;
    for (const mention of line.mentions) {
      const found = line.inSideboard ? [sideboardProblem(mention)] : problemsOf(mention, titles);
      problems.push(...found.map((problem) => ({ line: line.number, ...problem })));
      if (!mention.card || found.length > 0) continue;
      cardIds.push(...Array<string>(copiesOf(mention) ?? 0).fill(mention.card.id));
      lastLineOf.set(mention.card.id, line.number);
    }
  }
  for (const problem of problemsToPlay(cardIds, pool)) {
    const line = lastLineOf.get(problem.cardId);
    problems.push(line ? { line, ...problem } : problem);
  }
  return {
    ok: true,
    name: lines.find((line) => line.kind === 'name')?.name ?? '',
    primaryThemes: lines.find((line) => line.kind === 'themes')?.themes ?? [],
    cardIds,
    problems: problems.sort((a, b) => (a.line ?? Number.MAX_VALUE) - (b.line ?? Number.MAX_VALUE)),
    notes: lines.flatMap(notesOn),
  };
}

function copiesOf({ count = '1' }: Mention): number | undefined {
  const copies = wholeNumber(count);
  return copies && copies <= RULESET.deck.max ? copies : undefined;
}

function problemsOf(mention: Mention, titles: Titles): ListProblem[] {
  const { card, count } = mention;
  const text = shown(card?.title ?? mention.title);
  const problems: ListProblem[] = [];
  if (!card) {
    const nearestTitle = titles.nearest(mention.title)?.title;
    const detail = `No card is called “${text}”. The nearest title is “${nearestTitle}”.`;
    problems.push({ code: 'unknown_card', text, nearestTitle, detail });
  }
  if (copiesOf(mention) === undefined) {
    const fault = count ? `“${shown(count)}” is not a count for “${text}”` : `“${text}” has an empty count`;
    const detail = `${fault}. Write how many copies the deck holds, such as 1, 2 or 3.`;
    problems.push({ code: 'bad_count', text, cardId: card?.id, detail });
  }
  return problems;
}

function sideboardProblem({ card, title }: Mention): ListProblem {
  const text = shown(card?.title ?? title);
  const detail = `“${text}” is in a sideboard, which this game does not have. Move it into the deck or remove it.`;
  return { code: 'sideboard', text, cardId: card?.id, detail };
}

function notesOn(line: ScannedLine): ListNote[] {
  const details =
    line.kind === 'cards'
      ? line.mentions.flatMap(({ note }) => note ?? [])
      : [`Read as ${READ_AS[line.kind]}: ${shown(line.text)}`];
  return details.map((detail) => ({ line: line.number, detail }));
}

/** Short, and safe to print on a terminal. */
function shown(text: string): string {
  const characters = [...text.replace(/\p{Cc}/gu, ' ').trim()];
  return characters.slice(0, QUOTED_CHARACTERS).join('') + (characters.length > QUOTED_CHARACTERS ? '…' : '');
}
