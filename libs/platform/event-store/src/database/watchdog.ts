import pg from 'pg';
import { ServerConnection } from './server-connection';

const LOOK_MS = 1000;
/** Counted in looks and not in time, so that a process that was frozen does not blame the server. */
const QUIET_LOOKS = { beforeAsking: 2, ofLongWork: 60 };
const ASK_WITHIN_MS = 3000;
const TOO_MANY_CONNECTIONS = '53300';

/** A server that waits to read from us or to write to us, while we hear nothing, is cut off too. */
const AT_WORK = `
  SELECT tag FROM unnest($1::text[]) AS tag
  WHERE NOT current_setting('track_activities')::boolean OR EXISTS (
    SELECT FROM pg_stat_activity
    WHERE starts_with(query, tag) AND state = 'active' AND wait_event_type IS DISTINCT FROM 'Client')`;

/**
 * Finds connections that have gone silent, as in a failover that sends no reset. A time limit would also end
 * a migration or a wait for a lock, so it asks the server, on a new connection, whether it is still at work.
 */
export class Watchdog {
  private readonly watched = new Set<ServerConnection>();
  private readonly timer = setInterval(() => this.look(), LOOK_MS).unref();
  /** Judged at the next look, since an answer may have been on its way. */
  private unaccounted = new Set<ServerConnection>();
  private isAsking = false;

  constructor(
    private readonly config: pg.ClientConfig,
    private readonly onSilent: (connection: ServerConnection) => void,
  ) {}

  watch(connection: ServerConnection): void {
    this.watched.add(connection);
    connection.once('end', () => this.watched.delete(connection));
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private look(): void {
    const quiet: ServerConnection[] = [];
    for (const connection of this.watched) {
      const looks = connection.look();
      const limit = connection.isInLongWork ? QUIET_LOOKS.ofLongWork : QUIET_LOOKS.beforeAsking;
      if (looks === 0) this.unaccounted.delete(connection);
      if (!this.isAsking && looks > limit && this.unaccounted.has(connection)) this.onSilent(connection);
      else if (looks >= QUIET_LOOKS.beforeAsking) quiet.push(connection);
    }
    if (quiet.length > 0 && !this.isAsking) void this.askAbout(quiet);
  }

  private async askAbout(quiet: ServerConnection[]): Promise<void> {
    [this.isAsking, this.unaccounted] = [true, new Set(quiet)];
    const working = await this.tagsAtWork(quiet.map(({ tag }) => tag));
    for (const connection of quiet) if (working.includes(connection.tag)) connection.seenWorking();
    this.isAsking = false;
  }

  private async tagsAtWork(tags: string[]): Promise<string[]> {
    const asker = new ServerConnection(this.config);
    const giveUp = setTimeout(() => asker.drop('it was too slow'), ASK_WITHIN_MS);
    try {
      await asker.connect();
      const { rows } = await asker.query<Promise<pg.QueryResult<{ tag: string }>>>(AT_WORK, [tags]);
      return rows.map(({ tag }) => tag);
    } catch (error) {
      return error instanceof pg.DatabaseError && error.code === TOO_MANY_CONNECTIONS ? tags : [];
    } finally {
      clearTimeout(giveUp);
      void asker.end();
    }
  }
}
