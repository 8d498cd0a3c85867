import type { EntityManager } from 'typeorm';

export const SPARE = 'spare_';
/** Others queue behind a request for a lock, so it is soon given up. */
const LOCK_WAIT = '250ms';
const LOCK_NOT_AVAILABLE = '55P03';

/** Empty copies of some tables, made within a transaction, that can then take their places. */
export class SpareTables {
  constructor(
    private readonly sql: EntityManager,
    private readonly schema: string,
    private readonly names: readonly string[],
  ) {}

  async create(): Promise<void> {
    for (const name of this.names)
      await this.sql.query(`CREATE TABLE ${this.spare(name)} (LIKE ${this.live(name)} INCLUDING ALL)`);
  }

  async analyse(): Promise<void> {
    await this.sql.query(`ANALYZE ${this.names.map((name) => this.spare(name)).join()}`);
  }

  /** Stops writes to the log, and all use of the live tables. False if someone, such as a backup, holds them. */
  async tryToLock(): Promise<boolean> {
    await this.sql.query(`SAVEPOINT unlocked; SET LOCAL lock_timeout = '${LOCK_WAIT}'`);
    try {
      await this.sql.query(`LOCK ${this.schema}.events IN SHARE ROW EXCLUSIVE MODE`);
      await this.sql.query(`LOCK ${this.names.map((name) => this.live(name)).join()}`);
      return true;
    } catch (error) {
      if ((error as { code?: string }).code !== LOCK_NOT_AVAILABLE) throw error;
      await this.sql.query('ROLLBACK TO unlocked');
      return false;
    }
  }

  async swapIn(): Promise<void> {
    for (const name of this.names) {
      const inheritance = await this.inheritance(name);
      const swap = [`DROP TABLE ${this.live(name)}`, `ALTER TABLE ${this.spare(name)} RENAME TO ${name}`];
      await this.sql.query([...swap, ...inheritance].join(';'));
    }
  }

  /** Statements that give a copy what `LIKE` leaves out: its indexes' names, its grants and its owner. */
  private async inheritance(name: string): Promise<string[]> {
    const rows = await this.sql.query<{ statement: string }[]>(
      `WITH described AS (
         SELECT indrelid, indexrelid, indisunique || substring(pg_get_indexdef(indexrelid) FROM ' USING .*') AS kind
         FROM pg_index WHERE indrelid IN ($1::regclass, $2::regclass)
       ), indexes AS (SELECT *, row_number() OVER (PARTITION BY indrelid, kind) AS twin FROM described)
       SELECT format('ALTER INDEX %s RENAME TO %I', spare.indexrelid::regclass, relname) AS statement
       FROM indexes AS live JOIN indexes AS spare USING (kind, twin) JOIN pg_class ON oid = live.indexrelid
       WHERE live.indrelid = $1::regclass AND spare.indrelid = $2::regclass
       UNION ALL
       SELECT format('GRANT %s ON %s TO %s', privilege_type, $1::regclass, coalesce(nullif(grantee, 0)::regrole::text, 'PUBLIC'))
       FROM pg_class, aclexplode(relacl) WHERE oid = $1::regclass
       UNION ALL
       SELECT format('ALTER TABLE %s OWNER TO %s', $1::regclass, relowner::regrole) FROM pg_class WHERE oid = $1::regclass`,
      [this.live(name), this.spare(name)],
    );
    return rows.map(({ statement }) => statement);
  }

  private live(name: string): string {
    return `${this.schema}.${name}`;
  }

  private spare(name: string): string {
    return `${this.schema}.${SPARE}${name}`;
  }
}
