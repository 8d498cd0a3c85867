import { THE_LINE } from './01-the-line';
import { THE_VALUATION } from './02-the-valuation';
import { OBJECTIONS } from './03-objections';
import type { ChapterWords } from './card-words';

export const BOOK_TITLE = 'What We Carried Uphill';
export const BOOK_LANGUAGE = 'en';

/** In reading order, which gives each card its page. */
export const BOOK: readonly ChapterWords[] = [THE_LINE, THE_VALUATION, OBJECTIONS];
