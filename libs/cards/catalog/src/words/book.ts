import { THE_LINE } from './01-the-line';
import { THE_VALUATION } from './02-the-valuation';
import { OBJECTIONS } from './03-objections';
import { THE_LAST_SUMMER } from './04-the-last-summer';
import { NUMBERING_THE_STONES } from './05-numbering-the-stones';
import { THE_QUIET_NEIGHBOURS } from './06-the-quiet-neighbours';
import { A_HARD_WINTER } from './07-a-hard-winter';
import { CARRYING } from './08-carrying';
import { THE_WATER } from './09-the-water';
import { WET_PAINT } from './10-wet-paint';
import { SLOW_FRUIT } from './11-slow-fruit';
import { LOW_WATER } from './12-low-water';
import type { ChapterWords } from './card-words';

export const BOOK_TITLE = 'What We Carried Uphill';
export const BOOK_LANGUAGE = 'en';

/** In reading order, which gives each card its page. */
export const BOOK: readonly ChapterWords[] = [
  THE_LINE,
  THE_VALUATION,
  OBJECTIONS,
  THE_LAST_SUMMER,
  NUMBERING_THE_STONES,
  THE_QUIET_NEIGHBOURS,
  A_HARD_WINTER,
  CARRYING,
  THE_WATER,
  WET_PAINT,
  SLOW_FRUIT,
  LOW_WATER,
];
