import { createHash } from 'node:crypto';
import { chooseAction, seededRandom } from '@parlor/card-ai';
import { CATALOG_VERSION, READY_DECKS, rulesFor } from '@parlor/card-catalog';
import {
  type Battle,
  type BattleCommand,
  bySeat,
  decide,
  evolve,
  RULESET,
  viewFor,
} from '@parlor/card-rules';
import { median, reportTarget, rounded } from '../figures';

const BATTLES = 500;
const ROUNDS = 7;
const TARGET_MICROSECONDS = 50;

const rules = rulesFor({ rulesetVersion: RULESET.version, catalogVersion: CATALOG_VERSION });

function apply(battle: Battle | null, command: BattleCommand): Battle {
  const decision = decide(battle, command, rules);
  if (!decision.ok) throw new Error(decision.detail);
  return decision.events.reduce<Battle | null>(evolve, battle) as Battle;
}

/** The commands of one battle between Novices, chosen beforehand so that their thinking is not timed. */
function record(index: number): BattleCommand[] {
  const id = `bench-${index}`;
  const start: BattleCommand = {
    type: 'start',
    id,
    seed: createHash('sha256').update(id).digest('hex'),
    decks: bySeat((seat) => READY_DECKS[(index >> seat) % READY_DECKS.length]?.cardIds ?? []),
    catalogVersion: CATALOG_VERSION,
    customCards: [],
    turnSeconds: RULESET.clock.turnSeconds,
    now: 0,
  };
  const [commands, random] = [[start] as BattleCommand[], seededRandom(id)];
  for (let battle = apply(null, start); battle.status === 'active';) {
    const seat = battle.currentSeat;
    const action = chooseAction('novice', viewFor(battle, seat, rules, commands.length), rules, random);
    const command: BattleCommand = { type: 'act', seat, action, now: commands.length };
    commands.push(command);
    battle = apply(battle, command);
  }
  return commands;
}

function microsecondsAMove(battles: BattleCommand[][]): number {
  const startedAt = performance.now();
  let views = 0;
  for (const commands of battles) {
    let battle: Battle | null = null;
    for (const [version, command] of commands.entries()) {
      const next: Battle = apply(battle, command);
      views += bySeat((seat) => viewFor(next, seat, rules, version)).filter(({ you }) => you.hand).length;
      battle = next;
    }
  }
  return (1000 * (performance.now() - startedAt)) / (views / 2);
}

export function benchRules(): void {
  const battles = Array.from({ length: BATTLES }, (_, index) => record(index));
  const cost = median(Array.from({ length: ROUNDS }, () => microsecondsAMove(battles)));
  const figure = `decide, evolve and both views: ${rounded(cost, 1)} µs a move`;
  reportTarget(figure, `under ${TARGET_MICROSECONDS}`, cost < TARGET_MICROSECONDS);
}
