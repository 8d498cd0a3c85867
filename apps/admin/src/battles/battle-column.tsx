import { Link } from 'react-router';
import { buttonColumn, column, type Column } from '../figures/columns';

/** A link to the row's battle, which is its id in an export. */
export const battleColumn = <Row extends { battleId?: string | undefined }>(label: string): Column<Row> => ({
  ...buttonColumn<Row>(({ battleId }) => battleId && <Link to={`/battles/${battleId}`}>{label}</Link>),
  exported: [column('Battle', ({ battleId }) => battleId ?? null)],
});
