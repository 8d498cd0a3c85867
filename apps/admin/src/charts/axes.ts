import { percent } from '../figures/format';

const SMALL_TEXT = { fill: 'var(--text-muted)', fontSize: 12 };

export const AXIS = { tick: SMALL_TEXT, tickLine: false, stroke: 'var(--line-strong)' };
export const MARGIN = { top: 8, right: 12, bottom: 0, left: 0 };

export const xTitled = (value: string | undefined): object =>
  value ? { height: 44, label: { value, position: 'insideBottom', offset: 2, ...SMALL_TEXT } } : {};

export const wholePercent = (share: number): string => percent(share, 0);

export const yTitled = (value: string): object => ({
  width: 60,
  label: { value, angle: -90, position: 'insideLeft', offset: 8, ...SMALL_TEXT },
});
