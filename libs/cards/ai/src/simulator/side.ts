import { UNSEEN, type Piece, type ThemeSet } from './piece';

/** A list of pieces that keeps its storage, so that a playout allocates nothing. */
export class Row {
  length = 0;
  private readonly pieces: Piece[] = [UNSEEN];
  private readonly familiar: number[] = [0];

  at(place: number): Piece {
    return this.pieces[place] as Piece;
  }

  /** How many of the piece's themes had been played before it. */
  familiarAt(place: number): number {
    return this.familiar[place] as number;
  }

  placeOf(piece: Piece): number {
    for (let place = 0; place < this.length; place++) if (this.pieces[place] === piece) return place;
    return -1;
  }

  push(piece: Piece, familiarThemes = 0): void {
    this.pieces[this.length] = piece;
    this.familiar[this.length++] = familiarThemes;
  }

  remove(place: number): void {
    this.length--;
    for (let next = place; next < this.length; next++) {
      this.pieces[next] = this.at(next + 1);
      this.familiar[next] = this.familiarAt(next + 1);
    }
  }

  copy(from: Row): void {
    this.length = 0;
    for (let place = 0; place < from.length; place++) this.push(from.at(place), from.familiarAt(place));
  }

  toArray(): Piece[] {
    return this.pieces.slice(0, this.length);
  }
}

export class Side {
  growth = 0;
  wisdom = 0;
  themes: ThemeSet = 0;
  combos = 0;
  boosted = false;
  /** The primary themes of this turn's cards, of the last card, and of the card that may be countered. */
  thisTurn: ThemeSet = 0;
  last: ThemeSet = 0;
  counterable: ThemeSet = 0;
  lastPlayedRound = 0;
  discarded = false;
  released = false;
  readonly hand = new Row();
  readonly questions = new Row();
  /** Cards with a passive, oldest first. The first `settled` of them are from earlier turns. */
  readonly passives = new Row();
  settled = 0;
  /** Shared between copies and never changed. A guessed deck may be shorter than `deckCount`: it repeats. */
  deck: readonly Piece[] = [UNSEEN];
  deckCount = 0;
  drawn = 0;

  copy(from: Side): void {
    this.growth = from.growth;
    this.wisdom = from.wisdom;
    this.themes = from.themes;
    this.combos = from.combos;
    this.boosted = from.boosted;
    this.thisTurn = from.thisTurn;
    this.last = from.last;
    this.counterable = from.counterable;
    this.lastPlayedRound = from.lastPlayedRound;
    this.discarded = from.discarded;
    this.released = from.released;
    this.hand.copy(from.hand);
    this.questions.copy(from.questions);
    this.passives.copy(from.passives);
    this.settled = from.settled;
    this.deck = from.deck;
    this.deckCount = from.deckCount;
    this.drawn = from.drawn;
  }
}
