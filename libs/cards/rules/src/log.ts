import type { CardInstance, Result } from './battle';
import type { BattleEvent, Draw, FiredAbility, Score } from './events';
import type { Seat } from './seat';

export interface SeenDraw {
  /** Null when it went into a hand that the reader may not see. */
  readonly card: CardInstance | null;
  /** The hand was full, so the card went face up to the discard pile. */
  readonly overflow: boolean;
}

export type LogEntry =
  | { readonly type: 'battleStarted' }
  | {
      readonly type: 'turnStarted';
      readonly seat: Seat;
      readonly round: number;
      readonly wisdom: number;
      readonly draws: readonly SeenDraw[];
    }
  | {
      readonly type: 'cardPlayed';
      readonly seat: Seat;
      readonly card: CardInstance;
      readonly cost: number;
      readonly score: Score;
      readonly draws: readonly SeenDraw[];
    }
  | {
      readonly type: 'reflectionAnswered' | 'cardDiscarded' | 'cardReleased' | 'passiveFired';
      readonly seat: Seat;
      readonly card: CardInstance;
      readonly abilities: readonly FiredAbility[];
      readonly draws: readonly SeenDraw[];
    }
  | { readonly type: 'turnEnded'; readonly seat: Seat; readonly timedOut: boolean }
  | { readonly type: 'battleEnded'; readonly result: Result };

const FIRING_ENTRIES = {
  ReflectionAnswered: 'reflectionAnswered',
  CardDiscarded: 'cardDiscarded',
  CardReleased: 'cardReleased',
  PassiveFired: 'passiveFired',
} as const;

function drawsSeen(event: { seat: Seat; draws: readonly Draw[] }, reader: Seat | null): SeenDraw[] {
  return event.draws.map(({ card, overflow }) => ({
    card: overflow || event.seat === reader ? card : null,
    overflow,
  }));
}

function entryFor(event: BattleEvent, reader: Seat | null): LogEntry | null {
  switch (event.type) {
    case 'BattleStarted':
      return { type: 'battleStarted' };
    case 'TurnStarted': {
      const { seat, round, wisdom } = event;
      return { type: 'turnStarted', seat, round, wisdom, draws: drawsSeen(event, reader) };
    }
    case 'CardPlayed': {
      const { seat, card, cost, score } = event;
      return { type: 'cardPlayed', seat, card, cost, score, draws: drawsSeen(event, reader) };
    }
    case 'ReflectionAnswered':
    case 'CardDiscarded':
    case 'CardReleased':
    case 'PassiveFired': {
      const { seat, card, abilities } = event;
      return { type: FIRING_ENTRIES[event.type], seat, card, abilities, draws: drawsSeen(event, reader) };
    }
    case 'TurnEnded':
      return { type: 'turnEnded', seat: event.seat, timedOut: event.timedOut };
    case 'ClockRestarted':
      return null;
    case 'BattleEnded':
      return { type: 'battleEnded', result: event.result };
  }
}

/** What a seat, or a spectator (null), may know of any run of events. */
export function logFor(events: readonly BattleEvent[], seat: Seat | null): LogEntry[] {
  return events.map((event) => entryFor(event, seat)).filter((entry) => entry !== null);
}
