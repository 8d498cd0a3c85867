import type { Database } from '@parlor/event-store';
import { type Finding, ok, problem, warning } from './finding';

interface Replication {
  readonly standbys: number;
  /** Postgres shows an ordinary user that a standby is there, but not its state. */
  readonly mayBeSynchronous: boolean;
  readonly names: string;
  readonly commit: string;
}

/** A subscriber to logical changes is listed too, but cannot take over. */
const REPLICATION = `
  SELECT count(*)::int AS standbys,
    count(*) FILTER (WHERE coalesce(sync_state, 'sync') IN ('sync', 'quorum')) > 0 AS "mayBeSynchronous",
    current_setting('synchronous_standby_names') AS names, current_setting('synchronous_commit') AS commit
  FROM pg_stat_replication AS sender
  WHERE state IS DISTINCT FROM 'backup'
    AND NOT EXISTS (SELECT FROM pg_replication_slots WHERE active_pid = sender.pid AND slot_type = 'logical')`;

/** Says what a failover would lose. */
export async function checkStandby({ pool }: Database, title: string): Promise<Finding> {
  const { rows } = await pool.query<Replication>(REPLICATION);
  const [{ standbys, mayBeSynchronous, names, commit }] = rows as [Replication];
  const commitsWait = names !== '' && !['off', 'local'].includes(commit);
  if (commitsWait && mayBeSynchronous)
    return ok(`${title} has a synchronous standby: a failover to it loses nothing that was confirmed.`);
  if (commitsWait)
    return problem(`${title} cannot commit until its synchronous standby (${names}) connects: start it.`);
  if (standbys === 0) return ok(`${title} has no standby. For production, see docs/postgres.md.`);
  const remedy = names === '' ? 'name it in synchronous_standby_names' : 'set synchronous_commit to on';
  return warning(`${title} has an asynchronous standby, so a failover can lose confirmed moves: ${remedy}.`);
}
