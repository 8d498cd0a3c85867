import { Injectable } from '@nestjs/common';
import { ping } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import { Clock, Jobs, Log } from '@parlor/service-kit';
import type { EntityManager } from 'typeorm';
import { BattleDatabases } from '../databases/battle-databases';
import { Referee } from '../play/referee';
import { decideExpiry } from './expiry';
import { Timer } from './timer.entity';

const TICK_MS = 500;
const OUTAGE_AFTER = '2 seconds';
const CLAIM_MS = 5000;
const CLAIMED_AT_ONCE = 200;

/** A stretch of time in which moves could be made. */
interface Uptime {
  readonly since: number;
  readonly until: number;
}

/** Fires turn deadlines. They are stored, so any replica can, and a restart forgets none. */
@Injectable()
export class Timekeeper {
  constructor(
    databases: BattleDatabases,
    private readonly referee: Referee,
    private readonly rpc: Rpc,
    private readonly log: Log,
    jobs: Jobs,
    private readonly clock: Clock,
  ) {
    // Each database has its own heartbeat, so that an outage of one stops only its own clocks.
    for (const { dataSource } of databases.listed)
      jobs.every(TICK_MS, 'clocks', () => this.tick(dataSource.manager));
  }

  private async tick(sql: EntityManager): Promise<void> {
    for (let claimed = CLAIMED_AT_ONCE; claimed === CLAIMED_AT_ONCE;) {
      const uptime = await this.recordUptime(sql);
      const due = await this.claimDue(sql);
      await Promise.all(due.map((battleId) => this.check(sql, battleId, uptime)));
      claimed = due.length;
    }
  }

  /** A beat needs the bus, a gateway and the database: all that a move needs. A gap in them is an outage. */
  private async recordUptime(sql: EntityManager): Promise<Uptime> {
    const until = this.clock.now();
    await this.rpc.call(ping, { playerId: null, input: {} });
    // Adds nothing, but waits as a move would while a rebuild or a migration has locked the log.
    await sql.query('INSERT INTO battles.events SELECT * FROM battles.events WHERE false');
    const [{ up_since }] = await sql.query<[{ up_since: Date }]>(
      `INSERT INTO battles.uptime AS last (up_since, alive_at) VALUES ($1, now())
       ON CONFLICT (only_row) DO UPDATE SET alive_at = now(),
         up_since = CASE WHEN last.alive_at < now() - interval '${OUTAGE_AFTER}' THEN $1 ELSE last.up_since END
       RETURNING up_since`,
      [this.clock.date()],
    );
    return { since: up_since.getTime(), until };
  }

  private async claimDue(sql: EntityManager): Promise<string[]> {
    const [rows] = await sql.query<[{ battle_id: string }[]]>(
      `UPDATE battles.timers SET due_at = $2 WHERE battle_id IN (
         SELECT battle_id FROM battles.timers WHERE due_at <= $1
         ORDER BY due_at LIMIT ${CLAIMED_AT_ONCE} FOR UPDATE SKIP LOCKED
       ) RETURNING battle_id`,
      [this.clock.date(), new Date(this.clock.now() + CLAIM_MS)],
    );
    return rows.map(({ battle_id }) => battle_id);
  }

  private async check(sql: EntityManager, battleId: string, { since, until }: Uptime): Promise<void> {
    try {
      const { state } = await this.referee.rule(battleId, {
        // A deadline after the beat waits for the next one, since an outage may have begun meanwhile.
        decide: (match) =>
          (match?.battle.deadline ?? 0) > until ? [] : decideExpiry(match, this.clock.now(), since),
      });
      const deadline = state?.battle.deadline;
      if (deadline) await sql.update(Timer, { battleId }, { dueAt: new Date(deadline) });
    } catch (err) {
      this.log.warn({ err, battleId }, 'Could not check a clock; it will be checked again');
    }
  }
}
