import type { BattleView, OwnSideView, SideView } from './view';

/** The fields of a view, and of its two sides, that differ from the version before. Each is given whole. */
export interface ViewPatch extends Partial<Omit<BattleView, 'you' | 'opponent'>> {
  readonly id: string;
  readonly version: number;
  readonly you?: Partial<OwnSideView>;
  readonly opponent?: Partial<SideView>;
}

type Fields = Record<string, unknown>;

/** By value, so that a patch tells no more than its two views do. */
function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one))
    return (
      Array.isArray(other) && one.length === other.length && one.every((item, n) => isSame(item, other[n]))
    );
  const keys = Object.keys(one);
  return (
    keys.length === Object.keys(other).length &&
    keys.every((key) => isSame((one as Fields)[key], (other as Fields)[key]))
  );
}

function changesIn(before: object, after: object, changes?: Fields): Fields | undefined {
  for (const key in after) {
    const was = (before as Fields)[key];
    const is = (after as Fields)[key];
    if (was === is) continue;
    const change =
      key === 'you' || key === 'opponent'
        ? changesIn(was as object, is as object)
        : isSame(was, is)
          ? undefined
          : is;
    if (change !== undefined) (changes ??= {})[key] = change;
  }
  return changes;
}

export const patchBetween = (before: BattleView, after: BattleView): ViewPatch =>
  changesIn(before, after, { id: after.id, version: after.version }) as unknown as ViewPatch;

/** `view` must be the version before the patch's. */
export const applyPatch = (view: BattleView, patch: ViewPatch): BattleView => ({
  ...view,
  ...patch,
  you: { ...view.you, ...patch.you },
  opponent: { ...view.opponent, ...patch.opponent },
});
