import { classNames } from '@parlor/ui';
import type { CSSProperties, ReactNode } from 'react';
import styles from './heat-table.module.css';

export interface HeatCell {
  readonly text: ReactNode;
  /** The cell in full, for a pointer that rests on it and for a screen reader. */
  readonly detail: string;
  /** From -1 to 1: which of two colours, and how much of it. */
  readonly heat: number;
  readonly flagged?: boolean;
}

interface HeatTableProps {
  readonly label: string;
  readonly corner: string;
  readonly headings: readonly ReactNode[];
  readonly rows: readonly { readonly heading: ReactNode; readonly cells: readonly (HeatCell | null)[] }[];
}

const STRONGEST_TINT = 45;

const tinted = (heat: number): CSSProperties => ({
  background: `color-mix(in srgb, var(--series-${heat < 0 ? 2 : 1}) ${Math.round(STRONGEST_TINT * Math.min(1, Math.abs(heat)))}%, var(--bg))`,
});

export function HeatTable({ label, corner, headings, rows }: HeatTableProps): ReactNode {
  return (
    <div className={styles.scroller} role="group" aria-label={label} tabIndex={0}>
      <table aria-label={label} className={styles.heat}>
        <thead>
          <tr>
            {[corner, ...headings].map((heading, index) => (
              <th key={index} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(({ heading, cells }, row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {cells.map((cell, index) =>
                cell ? (
                  <td
                    key={index}
                    title={cell.detail}
                    style={tinted(cell.heat)}
                    className={classNames(cell.flagged && styles.flagged)}
                  >
                    <span aria-hidden>{cell.text}</span>
                    <span className="visually-hidden">{cell.detail}</span>
                  </td>
                ) : (
                  <td key={index} />
                ),
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
