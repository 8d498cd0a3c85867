import { seededRandom, Sparring } from '@parlor/card-ai';
import type { Rules, WayToWin } from '@parlor/card-rules';
import { sum } from './figures';

export interface AimedDeck {
  readonly cardIds: readonly string[];
  readonly way: WayToWin;
}

type Pieces = ReturnType<Sparring['pieces']>;

/** Each card's place depends only on the cards before it, so two lists that differ by a card are dealt alike. */
function deal(pieces: Pieces, luck: Float32Array, into: Pieces): Pieces {
  for (let next = 0; next < pieces.length; next++) {
    const place = Math.min(next, Math.floor((luck[next] as number) * (next + 1)));
    into[next] = into[place] as Pieces[0];
    into[place] = pieces[next] as Pieces[0];
  }
  return into;
}

/** A fixed run of quick battles against some rivals. Every deck gets the same luck, so small changes show. */
export class Gauntlet {
  private readonly sparring: Sparring;
  private readonly bouts: { luck: Float32Array; rival: Pieces; way: WayToWin }[];

  constructor(rivals: readonly AimedDeck[], rules: Rules, length: number, seed: string) {
    this.sparring = new Sparring(rules);
    const random = seededRandom(seed);
    const someLuck = (): Float32Array => new Float32Array(rules.ruleset.deck.max).map(random);
    const decks = rivals.map(({ cardIds, way }) => ({ pieces: this.sparring.pieces(cardIds), way }));
    this.bouts = Array.from({ length }, (_, bout) => {
      const { pieces, way } = decks[(bout >> 1) % decks.length] as (typeof decks)[0];
      return { luck: someLuck(), rival: deal(pieces, someLuck(), [...pieces]), way };
    });
  }

  wins(deck: AimedDeck, from = 0, to = this.bouts.length): number {
    return sum(this.scores(deck, from, to));
  }

  /** The deck's score in each bout from `from` up to `to`. A draw is half, and seats alternate. */
  scores({ cardIds, way }: AimedDeck, from: number, to: number, topCard?: string): number[] {
    const pieces = this.sparring.pieces(cardIds);
    const [top] = this.sparring.pieces(topCard ? [topCard] : []);
    const dealt = [...pieces];
    return this.bouts.slice(from, to).map((bout, index) => {
      const seat = (from + index) % 2;
      deal(pieces, bout.luck, dealt);
      if (top) dealt[0] = top;
      const { winner } =
        seat === 0
          ? this.sparring.play([dealt, bout.rival], [way, bout.way])
          : this.sparring.play([bout.rival, dealt], [bout.way, way]);
      return winner === null ? 0.5 : Number(winner === seat);
    });
  }
}
