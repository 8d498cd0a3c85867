import { FIGURE_DEFINITIONS, type FigureName } from '@parlor/contracts';
import type { Definition } from '../figures/definitions';

export const meaning = (...names: FigureName[]): Definition[] =>
  names.map((name) => FIGURE_DEFINITIONS[name]);
