import { CATALOG, READY_DECKS } from '@parlor/card-catalog';
import { cardPool } from '@parlor/card-decks';
import { presentDecks } from '../library/present';
import { decideActivate, decideCreate, decideDelete, decideEdit, decideStarter } from './decide';
import { EMPTY_SHELF, evolve, type Shelf, type ShelfEvent } from './shelf';

const at = '2027-01-01T00:00:00.000Z';
const customCard = { ...CATALOG.cards[0]!, id: 'custom-1' };
const pool = cardPool(CATALOG.cards, { customCards: [customCard] });
const after = (shelf: Shelf, events: ShelfEvent[]) => events.reduce(evolve, shelf);
const starter = after(EMPTY_SHELF, decideStarter(EMPTY_SHELF, 'player', at));
const [first, second, third] = starter.decks.map(({ id }) => id) as [string, string, string];
const activeIds = ({ decks }: Shelf) => decks.filter(({ active }) => active).map(({ id }) => id);
const withCustomCard = [...READY_DECKS[0].cardIds.slice(0, 19), customCard.id];

describe('a shelf', () => {
  it('gets the starter decks once', () => {
    expect(activeIds(starter)).toEqual([first]);
    expect(decideStarter(starter, 'player', at)).toEqual([]);
  });

  it('makes another deck active when the active one is left unfinished', () => {
    const events = decideEdit(starter, { deckId: first, cardIds: ['hay'], at }, pool);
    expect(activeIds(after(starter, events))).toEqual([second]);
  });

  it('keeps its last finished deck of catalogue cards', () => {
    const last = [first, second].reduce(
      (shelf, deckId) => after(shelf, decideDelete(shelf, { deckId })),
      starter,
    );
    const refusal = expect.objectContaining({ code: 'last_playable_deck' });
    expect(activeIds(last)).toEqual([third]);
    expect(() => decideDelete(last, { deckId: third })).toThrow(refusal);
    expect(() => decideEdit(last, { deckId: third, cardIds: [], at }, pool)).toThrow(refusal);
    expect(() => decideEdit(last, { deckId: third, cardIds: withCustomCard, at }, pool)).toThrow(refusal);
  });

  it('shows another deck as active once the chosen one has lost a custom card', () => {
    const edited = after(starter, decideEdit(starter, { deckId: third, cardIds: withCustomCard, at }, pool));
    const { decks } = after(edited, decideActivate(edited, third, pool));
    expect(presentDecks(decks, pool)[2]).toMatchObject({ active: true, holdsCustomCards: true });
    expect(presentDecks(decks, cardPool(CATALOG.cards))).toMatchObject([
      { active: true },
      { active: false },
      { active: false, playable: false },
    ]);
  });

  it('counts results in any order, without changing the revision', () => {
    const result = (outcome: 'win' | 'draw', at: string) =>
      ({ type: 'ResultRecorded', deckId: first, battleId: at, outcome, at }) as const;
    const later = '2027-02-01T00:00:00.000Z';
    expect(after(starter, [result('win', later), result('draw', at)]).decks[0]).toMatchObject({
      winCount: 1,
      lossCount: 0,
      drawCount: 1,
      lastPlayedAt: later,
      revision: 1,
    });
  });

  it('takes nothing once its player has left', () => {
    const closed = evolve(EMPTY_SHELF, { type: 'ShelfClosed' });
    expect(decideStarter(closed, 'player', at)).toEqual([]);
    expect(() => decideCreate(closed, { deckId: 'new', cardIds: [], primaryThemes: [], at }, pool)).toThrow();
  });
});
