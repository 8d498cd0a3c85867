import type { CardWords } from './card-words';

export const THEME_CARD_WORDS: readonly CardWords[] = [];
