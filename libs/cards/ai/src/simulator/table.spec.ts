import { positionFor, SEATS, withCustomCards, type Action, type Battle } from '@parlor/card-rules';
import { anyAction, recordBattle, rules } from '../testing/battles';
import { pieceOf, withInstance } from './piece';
import { setTable } from './set-table';
import type { Side } from './side';
import { Table } from './table';

/** The whole truth of a battle, hidden cards included. */
function tableOf(battle: Battle): Table {
  const all = withCustomCards(rules, battle.customCards);
  const table = setTable(positionFor(battle, 0, rules, 0).view, all);
  table.result = battle.result;
  for (const seat of SEATS) {
    const [hand, deck] = [battle.players[seat].hand, battle.players[seat].deck].map((cards) =>
      cards.map(({ cardId, instanceId }) =>
        withInstance(pieceOf(all.card(cardId), rules.ruleset), instanceId),
      ),
    );
    table.sides[seat].deck = deck!;
    table.sides[seat].hand.length = 0;
    for (const piece of hand!) table.sides[seat].hand.push(piece);
  }
  return table;
}

function factsOf({ sides, seat, round, result }: Table): string {
  const listed = (row: Side['hand']) =>
    row.toArray().map(({ instanceId }, place) => [instanceId, row.familiarAt(place)]);
  const facts = sides.map((side) => ({
    ...side,
    hand: listed(side.hand),
    passives: listed(side.passives),
    questions: listed(side.questions),
    deck: null,
    drawn: null,
  }));
  return JSON.stringify({ facts, seat, round, result }, null, 1);
}

it('follows the real rules through every action of random battles', () => {
  const endings = new Set<string>();
  for (let game = 0; game < 150; game++) {
    const actions: Action[] = [];
    const idleness = [0, 0, 0.5, 0.9][game % 4];
    const [first, ...steps] = recordBattle(game, game % 3 === 0 ? 'ready' : 'wild', (battle, random) => {
      actions.push(anyAction(battle, random, idleness));
      return actions.at(-1)!;
    });
    let table = tableOf(first!.battle);
    steps.forEach(({ battle }, step) => {
      const action = actions[step]!;
      table = new Table(rules.ruleset).copy(table);
      const { hand, questions, passives } = table.mover;
      const pieces = [hand, questions, passives].flatMap((row) => row.toArray());
      if ('instanceId' in action)
        table.make({
          type: action.type,
          piece: pieces.find(({ instanceId }) => instanceId === action.instanceId)!,
        });
      else table.endTurn();
      expect(`game ${game}: ${factsOf(table)}`).toBe(`game ${game}: ${factsOf(tableOf(battle))}`);
    });
    endings.add(table.result!.by);
  }
  expect([...endings]).toEqual(expect.arrayContaining(['enlightenment', 'wisdom', 'resonance', 'growth']));
});
