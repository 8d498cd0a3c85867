import { RULESET } from '@parlor/card-rules';
import { Arena, workOfWeighing } from './arena';
import { huntDeck, workOfHunt, type DeckHunt } from './deck-hunt';
import { studyDecks, workOfDeckStudy, type DeckStudy } from './deck-study';
import type { CardEffect } from './figures';
import type { Jobs } from './jobs';
import { climbLadder, workOfLadder, type Rung } from './ladder';
import { deckTargets, huntTarget, rungTarget, type Target } from './targets';

export const LAB_PARTS = ['decks', 'cards', 'search', 'ladder'] as const;

export interface LabSettings {
  readonly parts: readonly (typeof LAB_PARTS)[number][];
  readonly seed: string;
  readonly catalogVersion: number;
  /** For each ready deck, and for the strongest deck found. A rung of the ladder gets half as many. */
  readonly battles: number;
  /** More for each ready deck, to tell the first seat's share from the edge of its narrow range. */
  readonly deckBattles?: number;
  /** Changes tried in each climb of the deck search. */
  readonly tries: number;
}

/** A part that was not run is null. */
export interface LabReport {
  readonly format: 1;
  readonly settings: LabSettings & { readonly rulesetVersion: number };
  readonly targets: readonly Target[];
  readonly decks: DeckStudy | null;
  readonly cards: readonly CardEffect[] | null;
  readonly search: DeckHunt | null;
  readonly ladder: readonly Rung[] | null;
}

/** The same settings give the same report, however `jobs` shares out the work. Progress runs from 0 to 1. */
export async function runLab(
  settings: LabSettings,
  jobs: Jobs,
  onProgress?: (share: number) => void,
): Promise<LabReport> {
  const { parts, seed, catalogVersion, battles, deckBattles = battles, tries } = settings;
  const rungBattles = Math.ceil(battles / 2);
  const work = {
    decks: workOfDeckStudy(deckBattles),
    cards: workOfWeighing(catalogVersion),
    search: workOfHunt(catalogVersion, tries, battles),
    ladder: workOfLadder(rungBattles),
  };
  const total = [...new Set(parts)].reduce((all, part) => all + work[part], 0);
  let done = 0;
  const arena = new Arena(jobs, catalogVersion, seed, (more) => {
    done += more;
    onProgress?.(done / total);
  });
  const [search, decks, cards, ladder] = await Promise.all([
    parts.includes('search') ? huntDeck(arena, catalogVersion, tries, battles) : null,
    parts.includes('decks') ? studyDecks(arena, deckBattles) : null,
    parts.includes('cards') ? arena.weighCards(rungBattles) : null,
    parts.includes('ladder') ? climbLadder(arena, rungBattles) : null,
  ]);
  const targets = [
    ...(decks ? deckTargets(decks) : []),
    ...(search ? [huntTarget(search)] : []),
    ...(ladder ?? []).map(rungTarget),
  ];
  return {
    format: 1,
    settings: { ...settings, rulesetVersion: RULESET.version },
    targets,
    decks,
    cards,
    search,
    ladder,
  };
}
