import { rulesFor } from '@parlor/card-catalog';
import {
  type Action,
  type Battle,
  type BattleCommand,
  type BattleView,
  decide,
  evolve,
  type LogEntry,
  logFor,
  type Seat,
  viewFor,
} from '@parlor/card-rules';
import { DECKS, type MoveName, MOVES, type ScriptedMove, SEED, VERSIONS } from './script';

const TUTORIAL_RULES = rulesFor(VERSIONS);

const [LEARNER, OPPONENT] = [0, 1] as const;
const MOVE_NAMES = Object.keys(MOVES) as MoveName[];

export interface Tutorial {
  readonly battle: Battle;
  /** The learner's actions so far, without the words of any answer. */
  readonly actions: readonly Action[];
  /** What the learner saw after each command, the opponent's included. */
  readonly updates: readonly { readonly view: BattleView; readonly log: LogEntry[] }[];
}

function run(before: Tutorial | null, command: BattleCommand): Tutorial {
  const { actions = [], updates = [], battle: previous = null } = before ?? {};
  const decision = decide(previous, command, TUTORIAL_RULES);
  if (!decision.ok) throw new Error(`The tutorial's script breaks the rules: ${decision.detail}`);
  const battle = decision.events.reduce<Battle | null>(evolve, previous) as Battle;
  const view = viewFor(battle, LEARNER, TUTORIAL_RULES, updates.length + 1);
  return { battle, actions, updates: [...updates, { view, log: logFor(decision.events, LEARNER) }] };
}

const act = (tutorial: Tutorial, seat: Seat, action: Action): Tutorial =>
  run(tutorial, { type: 'act', seat, action, now: 0 });

function actionFor({ battle }: Tutorial, seat: Seat, move: ScriptedMove): Action {
  if (move.type === 'endTurn') return { type: 'endTurn' };
  const { hand, playedThisTurn } = battle.players[seat];
  const card = (move.type === 'playCard' ? hand : playedThisTurn).find(
    ({ cardId }) => cardId === move.cardId,
  );
  if (!card) throw new Error(`The tutorial's seed has not dealt "${move.cardId}" in time.`);
  return { type: move.type, instanceId: card.instanceId };
}

function openTutorial(): Tutorial {
  return run(null, {
    type: 'start',
    id: 'tutorial',
    seed: SEED,
    decks: DECKS,
    catalogVersion: VERSIONS.catalogVersion,
    customCards: [],
    turnSeconds: null,
    now: 0,
  });
}

/** The one move that the lesson allows now, or null once the battle is won. */
export function nextMove(tutorial: Tutorial): { name: MoveName; action: Action } | null {
  const name = MOVE_NAMES[tutorial.actions.length];
  return name ? { name, action: actionFor(tutorial, LEARNER, MOVES[name]) } : null;
}

const cardOf = (action: Action): string | null => ('instanceId' in action ? action.instanceId : null);

/** Plays the learner's action and any reply to it. Null if it is not the move that the lesson asks for. */
export function advance(tutorial: Tutorial, action: Action): Tutorial | null {
  const next = nextMove(tutorial);
  if (next?.action.type !== action.type || cardOf(next.action) !== cardOf(action)) return null;
  const moved = { ...act(tutorial, LEARNER, next.action), actions: [...tutorial.actions, next.action] };
  const move = MOVES[next.name];
  if (move.type !== 'endTurn') return moved;
  const replied = act(moved, OPPONENT, actionFor(moved, OPPONENT, { type: 'playCard', cardId: move.reply }));
  return act(replied, OPPONENT, { type: 'endTurn' });
}

/** Plays the actions from the start. It stops at the first that the lesson does not allow. */
export function replayTutorial(actions: readonly Action[]): Tutorial {
  let tutorial = openTutorial();
  for (const action of actions) {
    const next = advance(tutorial, action);
    if (!next) break;
    tutorial = next;
  }
  return tutorial;
}

/** The battle as it stands when this move is due, or at its end for null. */
export function tutorialBefore(name: MoveName | null): Tutorial {
  let tutorial = openTutorial();
  for (let next = nextMove(tutorial); next && next.name !== name; next = nextMove(tutorial))
    tutorial = advance(tutorial, next.action) as Tutorial;
  return tutorial;
}
