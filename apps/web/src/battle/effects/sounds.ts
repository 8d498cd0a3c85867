import type { Cast } from '@parlor/battle-words';
import { type LogEntry, type Result, type Seat, THEMES } from '@parlor/card-rules';
import { melody, type Tone } from '../../sound/synth';
import { FLIGHT_MS } from './timing';

/** Five even steps of an octave, each rounded down to a semitone, give 0, 2, 4, 7 and 9. */
const semitones = (degree: number): number => Math.floor((degree * 12) / 5);

/** A pentatonic scale from G3, so that any cards played one after another sound well together. */
const note = (degree: number): number => 196 * 2 ** (semitones(degree) / 12);

const notes = (degrees: readonly number[], manner?: Parameters<typeof melody>[1]): Tone[] =>
  melody(degrees.map(note), manner);

const rustle = (from: number, to: number, at = 0, lasts = 0.22): Tone => ({
  wave: 'rustle',
  hertz: [from, to],
  at,
  lasts,
  gain: 0.3,
});

const LANDING = FLIGHT_MS / 1000;
const THUD: Tone = { wave: 'sine', hertz: [150, 55], at: LANDING, lasts: 0.16, gain: 0.45 };
const CLASH: Tone[] = [
  { wave: 'sawtooth', hertz: [330, 98], at: LANDING, lasts: 0.35, gain: 0.12 },
  rustle(5000, 700, LANDING, 0.3),
];

export const CHOOSING: Tone[] = [rustle(2400, 3600, 0, 0.08)];
export const HURRYING: Tone[] = notes([13, 13], { apart: 0.18, lasts: 0.12 });

/** Each theme has its own note. A synergy adds a second, and a combo runs up from it. */
function playing({ card, score }: Extract<LogEntry, { type: 'cardPlayed' }>, cast: Cast): Tone[] {
  const root = THEMES.indexOf(cast.card(card.cardId).primaryTheme);
  const steps = score.combo ? [0, 2, 3, 5, 7] : score.synergy ? [0, 3] : [0];
  const tune = notes(
    steps.map((step) => root + step),
    { at: LANDING, lasts: 0.8, gain: 0.18 },
  );
  return [rustle(900, 2600, 0, LANDING), THUD, ...tune, ...(score.counter ? CLASH : [])];
}

function ending({ winner }: Result, listener: Seat | null): Tone[] {
  const manner = { at: 0.5, apart: 0.16, lasts: 1.3 };
  if (winner === null) return notes([5, 8, 5], manner);
  return notes(listener === null || winner === listener ? [5, 7, 8, 10, 12, 15] : [9, 7, 5, 4], manner);
}

/** What an entry of the log sounds like from the cast's seat. */
export function tonesOf(entry: LogEntry, cast: Cast): Tone[] {
  // Only someone who holds neither seat calls the near player by name.
  const listener = cast.name ? null : cast.seat;
  switch (entry.type) {
    case 'battleStarted':
      return [0, 1, 2, 3, 4].map((card) => rustle(1800, 3200, card * 0.07, 0.1));
    case 'turnStarted':
      return entry.seat === listener
        ? [rustle(1800, 3200), ...notes([8, 10], { apart: 0.13, gain: 0.14 })]
        : [];
    case 'turnEnded':
      return entry.seat === listener ? notes([3, 0], { lasts: 0.2, gain: 0.14 }) : [];
    case 'cardPlayed':
      return playing(entry, cast);
    case 'cardDiscarded':
      return [rustle(2600, 600)];
    case 'reflectionAnswered':
    case 'cardReleased':
      return notes([7, 8, 12], { lasts: 0.7, gain: 0.16 });
    case 'passiveFired':
      return notes([12], { gain: 0.08 });
    case 'battleEnded':
      return ending(entry.result, listener);
  }
}
