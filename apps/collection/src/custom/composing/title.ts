import { CUSTOM_CARD_LIMITS } from '@parlor/contracts';
import { lengthOf, segmentsOf, shorten } from './shorten';

const MAX_WORDS = 5;
/** Scripts without spaces split into more and shorter words, each of which is twice as wide. */
const MAX_UNSPACED_LENGTH = 12;
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
const CLAUSE_BREAK = /[\n–—…<>{}*()[\]"“”«»「」¿¡、。，；：！？،؛؟।]|[.,;:!?](?=\s|$)|\s-+\s/u;

const wordSet = (words: string): ReadonlySet<string> => new Set(words.split(/\s+/));

/** They join the parts of one phrase, and stay in lower case inside a title. */
const LINKS = wordSet('a an and at by for from in into of on or the to with');
const FILLERS = wordSet(`about after again all also always am any are as be because been before being but
  can can't could did didn't do does doesn't don't even ever every had has have he her here him his how i i'd
  i'll i'm i've if is isn't it it's its just me might more most much must my never no not off only our out
  over really she should so some sometimes still such than that that's their them then there these they think
  this those though too until up us used very was wasn't we were what when where which while who why will
  won't would yet you you're your`);
const SURELY_ENGLISH = wordSet('the and of that with my you it this are not when have is be every your');

const plain = (word: string): string => word.toLowerCase().replaceAll('’', "'");
const wordsOf = (text: string): Intl.SegmentData[] =>
  segmentsOf(text, 'word').filter(({ isWordLike }) => isWordLike);
const capitalise = (text: string): string =>
  text.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) =>
    /\p{sc=Georgian}/u.test(letter) ? letter : letter.toUpperCase(),
  );

/** Without a list for the language, its short words are taken for its grammar. */
function carriesMeaning(word: string, isEnglish: boolean): boolean {
  if (isEnglish) return !LINKS.has(plain(word)) && !FILLERS.has(plain(word));
  if (UNSPACED.test(word))
    return !/^\p{sc=Hiragana}+$/u.test(word) && !/^[的了是在和也就都我你他她]$/u.test(word);
  return lengthOf(word) > (/[\p{Ll}\p{Lu}]/u.test(word) ? 3 : 1);
}

const fits = (phrase: string, words: number): boolean =>
  UNSPACED.test(phrase)
    ? lengthOf(phrase) <= MAX_UNSPACED_LENGTH
    : words <= MAX_WORDS && lengthOf(phrase) <= CUSTOM_CARD_LIMITS.title;

/** Each run of words that begins and ends with meaning. The best is dense, and does not split a phrase. */
function phrasesIn(clause: string, isEnglish: boolean): { phrase: string; score: number }[] {
  const words = wordsOf(clause).map(({ segment, index }) => {
    const meant = carriesMeaning(segment, isEnglish);
    const cost = isEnglish && !LINKS.has(plain(segment)) ? 4 : 1;
    return {
      from: index,
      to: index + segment.length,
      meant,
      worth: meant ? 2 + Math.min(lengthOf(segment), 8) / 4 : -cost,
    };
  });
  return words.flatMap((first, start) =>
    words.slice(start, start + MAX_UNSPACED_LENGTH).flatMap((last, more) => {
      const phrase = clause.slice(first.from, last.to);
      if (!first.meant || !last.meant || !fits(phrase, more + 1)) return [];
      const [before, after] = [words[start - 1], words[start + more + 1]];
      const worth = words.slice(start, start + more + 1).reduce((sum, word) => sum + word.worth, 0);
      return { phrase, score: worth - (before?.meant ? 4 : 0) - (after?.meant ? 4 : 0) + (after ? 0 : 2) };
    }),
  );
}

/** A short thought is its own title. A longer one gives its most telling phrase. */
export function titleOf(thought: string): string {
  const isEnglish = wordsOf(thought).some(
    ({ segment }) => SURELY_ENGLISH.has(plain(segment)) || segment === 'I',
  );
  const whole = thought.replace(/\n+/g, ' ').replace(/(?<=[\p{L}\p{M}\p{N}])[.。।]$/u, '');
  const phrases = fits(whole, wordsOf(whole).length)
    ? []
    : thought.split(CLAUSE_BREAK).flatMap((clause) => phrasesIn(clause, isEnglish));
  const title = phrases.toSorted((a, b) => b.score - a.score)[0]?.phrase ?? whole;
  const cased = isEnglish
    ? title.replace(/\S+/g, (word) => (LINKS.has(word) ? word : capitalise(word)))
    : title;
  return shorten(capitalise(cased), CUSTOM_CARD_LIMITS.title);
}
