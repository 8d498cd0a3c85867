import { seededRandom, Sparring } from '@parlor/card-ai';
import type { CardInstance, Rules, WayToWin } from '@parlor/card-rules';
import { sum } from './figures';

export interface AimedDeck {
  readonly cardIds: readonly string[];
  readonly way: WayToWin;
}

/** Each card's place depends only on the cards before it, so two lists that differ by a card are dealt alike. */
function deal(cards: readonly CardInstance[], luck: Float32Array, into: CardInstance[]): CardInstance[] {
  for (let next = 0; next < cards.length; next++) {
    const place = Math.min(next, Math.floor((luck[next] as number) * (next + 1)));
    into[next] = into[place] as CardInstance;
    into[place] = cards[next] as CardInstance;
  }
  return into;
}

/** A fixed run of quick battles against some rivals. Every deck gets the same luck, so small changes show. */
export class Gauntlet {
  private readonly sparring: Sparring;
  private readonly bouts: { luck: Float32Array; rival: CardInstance[]; way: WayToWin }[];

  constructor(rivals: readonly AimedDeck[], rules: Rules, length: number, seed: string) {
    this.sparring = new Sparring(rules);
    const random = seededRandom(seed);
    const someLuck = (): Float32Array => new Float32Array(rules.ruleset.deck.max).map(random);
    const decks = rivals.map(({ cardIds, way }) => ({ cards: this.sparring.copiesOf(cardIds), way }));
    this.bouts = Array.from({ length }, (_, bout) => {
      const { cards, way } = decks[(bout >> 1) % decks.length] as (typeof decks)[0];
      return { luck: someLuck(), rival: deal(cards, someLuck(), [...cards]), way };
    });
  }

  wins(deck: AimedDeck, from = 0, to = this.bouts.length): number {
    return sum(this.scores(deck, from, to));
  }

  /** The deck's score in each bout from `from` up to `to`. A draw is half, and seats alternate. */
  scores({ cardIds, way }: AimedDeck, from: number, to: number, topCard?: string): number[] {
    const cards = this.sparring.copiesOf(cardIds);
    const [top] = this.sparring.copiesOf(topCard ? [topCard] : []);
    const dealt = [...cards];
    return this.bouts.slice(from, to).map((bout, index) => {
      const seat = (from + index) % 2;
      deal(cards, bout.luck, dealt);
      if (top) dealt[0] = top;
      const { winner } =
        seat === 0
          ? this.sparring.play([dealt, bout.rival], [way, bout.way])
          : this.sparring.play([bout.rival, dealt], [bout.way, way]);
      return winner === null ? 0.5 : Number(winner === seat);
    });
  }
}
