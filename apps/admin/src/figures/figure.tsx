import { classNames, IconButton, Panel } from '@parlor/ui';
import { ChartColumn, Table2 } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import { ExportButton } from '../export/export-button';
import { cellsOf } from './columns';
import { DataTable, type TableProps } from './data-table';
import { type Definition, DefinitionButton } from './definitions';
import styles from './figure.module.css';

interface SectionProps {
  readonly title: string;
  /** The finding, or how to read it, in a line. */
  readonly summary?: ReactNode;
  /** Takes half of a wide window. */
  readonly half?: boolean;
  readonly tools?: ReactNode;
  readonly children?: ReactNode;
}

/** A page's grid. While `outdated`, it holds the figures of the filters before, dimmed and out of reach. */
export const Figures = ({ outdated, children }: { outdated?: boolean; children: ReactNode }): ReactNode => (
  <div className={styles.figures} inert={outdated}>
    {children}
  </div>
);

export function Section({ title, summary, half, tools, children }: SectionProps): ReactNode {
  const titleId = useId();
  return (
    <Panel aria-labelledby={titleId} className={classNames(styles.section, half && styles.half)}>
      <header>
        <h2 id={titleId}>{title}</h2>
        {tools && <div className={styles.tools}>{tools}</div>}
        {summary && <p>{summary}</p>}
      </header>
      {children}
    </Panel>
  );
}

interface FigureProps<Row> extends Omit<SectionProps, 'tools'>, TableProps<Row> {
  readonly means?: readonly Definition[];
  /** Shown first, with a button that swaps it for the table. */
  readonly chart?: ReactNode;
  readonly above?: ReactNode;
  /** Said in place of the figure when it has no rows, or when `isEmpty`. */
  readonly empty: string;
  readonly isEmpty?: boolean;
}

/** Rows as a chart, as a table and as a CSV file, with their definition. */
export function Figure<Row>(props: FigureProps<Row>): ReactNode {
  const { title, summary, half, means, chart, above, empty, isEmpty, children, ...table } = props;
  const [asTable, setAsTable] = useState(false);
  const blank = isEmpty || table.rows.length === 0;
  const tools = (
    <>
      {chart && !blank && (
        <IconButton
          icon={asTable ? ChartColumn : Table2}
          label={`Show as a ${asTable ? 'chart' : 'table'}: ${title}`}
          onClick={() => setAsTable(!asTable)}
        />
      )}
      {!blank && <ExportButton title={title} cells={() => cellsOf(table.columns, table.rows)} />}
      {means && <DefinitionButton of={title} means={means} />}
    </>
  );
  return (
    <Section title={title} summary={!blank && summary} half={half} tools={tools}>
      {above}
      {blank && <p className={styles.empty}>{empty}</p>}
      {!blank && (chart && !asTable ? chart : <DataTable label={title} {...table} />)}
      {children}
    </Section>
  );
}
