import type { BattleView } from '@parlor/card-rules';

const KEY = 'parlor.seenHashes.1';
const MAX_KEPT = 200;

export interface SeenHash {
  readonly battleId: string;
  readonly hash: string;
  /** The round in which this browser first saw it. */
  readonly round: number;
}

function kept(): SeenHash[] {
  try {
    return [...(JSON.parse(localStorage.getItem(KEY) ?? '[]') as SeenHash[])].filter(Boolean);
  } catch {
    return [];
  }
}

export const seenHash = (battleId: string): SeenHash | undefined =>
  kept().find((seen) => seen.battleId === battleId);

/** Keeps the first hash shown while a battle is under way, so that its replay need not be taken on trust. */
export function rememberHash(view: Pick<BattleView, 'id' | 'status' | 'turn' | 'shuffle'>): void {
  if (view.status !== 'active' || seenHash(view.id)) return;
  const seen: SeenHash = { battleId: view.id, hash: view.shuffle.seedHash, round: view.turn };
  try {
    localStorage.setItem(KEY, JSON.stringify([seen, ...kept()].slice(0, MAX_KEPT)));
  } catch {
    // Storage is blocked or full.
  }
}
