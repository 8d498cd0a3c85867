import type { Color } from './colors';

/** `x` counts from 0 at the left, `y` from 0 at the top. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export interface PlacedBlock extends Cell {
  readonly color: Color;
}

/** All of a level that decides how it plays: what an editor draws. */
export interface Layout {
  readonly world: number;
  readonly grid: { readonly width: number; readonly height: number };
  readonly blocks: readonly PlacedBlock[];
  readonly walls: readonly Cell[];
}

/** A level in the making. Its title may be empty. */
export interface Draft extends Layout {
  readonly title: string;
  readonly hints: readonly string[];
  readonly par?: number;
}

/** A level, in the shape of a clean level file. */
export interface Level extends Layout {
  readonly id: string;
  readonly level: number;
  readonly title?: string;
  readonly objective: { readonly type: 'clear_all' };
  readonly par: number;
  readonly hints: readonly string[];
}
