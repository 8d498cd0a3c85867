import type { Battle, Player } from './battle';
import type { BattleEvent, BattleStarted, CardPlayed, TurnStarted } from './events';
import {
  afterAnswer,
  afterBeingCountered,
  afterDiscard,
  afterPassive,
  afterPlay,
  afterRelease,
  afterRoundStart,
  afterTurnEnd,
  afterTurnStart,
  dealtPlayer,
} from './evolve-player';
import { bySeat, otherSeat, type Seat } from './seat';

function started(event: BattleStarted): Battle {
  const { seed, seedHash, decks } = event;
  return {
    id: event.id,
    status: 'active',
    rulesetVersion: event.rulesetVersion,
    catalogVersion: event.catalogVersion,
    customCards: event.customCards,
    shuffle: { seedHash, seed, decks: bySeat((seat) => decks[seat].map((card) => card.cardId)) },
    round: 1,
    currentSeat: 0,
    players: bySeat((seat) => dealtPlayer(decks[seat], event.handSize, event.wisdom)),
    turnSeconds: event.turnSeconds,
    clockStartedAt: event.at,
    deadline: null,
    result: null,
  };
}

function withPlayer(battle: Battle, seat: Seat, player: Player): Battle {
  return { ...battle, players: seat === 0 ? [player, battle.players[1]] : [battle.players[0], player] };
}

function turnStarted(battle: Battle, event: TurnStarted): Battle {
  const { round } = event;
  const players = bySeat((seat) => {
    const player =
      round === battle.round ? battle.players[seat] : afterRoundStart(battle.players[seat], round);
    return seat === event.seat ? afterTurnStart(player, event) : player;
  });
  return {
    ...battle,
    players,
    round,
    currentSeat: event.seat,
    clockStartedAt: event.at,
    deadline: event.deadline,
  };
}

function cardPlayed(battle: Battle, event: CardPlayed): Battle {
  const played = withPlayer(battle, event.seat, afterPlay(battle.players[event.seat], event, battle.round));
  const { counter } = event.score;
  if (!counter) return played;
  const opponent = otherSeat(event.seat);
  return withPlayer(played, opponent, afterBeingCountered(battle.players[opponent], counter.opponentLoss));
}

/** The state after an event. It changes neither argument, and needs no rules. */
export function evolve(battle: Battle | null, event: BattleEvent): Battle {
  if (event.type === 'BattleStarted') return started(event);
  if (!battle) throw new Error(`A battle's first event must be BattleStarted, not ${event.type}.`);
  switch (event.type) {
    case 'TurnStarted':
      return turnStarted(battle, event);
    case 'CardPlayed':
      return cardPlayed(battle, event);
    case 'ReflectionAnswered':
      return withPlayer(battle, event.seat, afterAnswer(battle.players[event.seat], event));
    case 'CardDiscarded':
      return withPlayer(battle, event.seat, afterDiscard(battle.players[event.seat], event));
    case 'CardReleased':
      return withPlayer(battle, event.seat, afterRelease(battle.players[event.seat], event));
    case 'PassiveFired':
      return withPlayer(battle, event.seat, afterPassive(battle.players[event.seat], event));
    case 'TurnEnded':
      return withPlayer(battle, event.seat, afterTurnEnd(battle.players[event.seat], event));
    case 'ClockRestarted':
      return { ...battle, clockStartedAt: event.at, deadline: event.deadline };
    case 'BattleEnded':
      return { ...battle, status: 'ended', result: event.result, deadline: null };
    default:
      throw new Error(`The event ${(event satisfies never as BattleEvent).type} is unknown to this release.`);
  }
}
