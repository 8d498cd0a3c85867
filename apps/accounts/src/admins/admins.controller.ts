import { Controller } from '@nestjs/common';
import {
  addAdmin,
  ADMIN_LIMITS,
  type Call,
  listAdmins,
  Problem,
  removeAdmin,
  type ReplyOf,
  resetAdminPassword,
} from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { DataSource, type EntityManager } from 'typeorm';
import { CANCELLED, Passwords } from '../credentials/passwords';
import { adminIdOf } from '../revocations/revocation';
import { Revocations } from '../revocations/revocations';
import { AdminRow, AdminSession } from './admin.entity';

@Controller()
export class AdminsController {
  constructor(
    private readonly dataSource: DataSource,
    private readonly passwords: Passwords,
    private readonly revocations: Revocations,
    private readonly clock: Clock,
  ) {}

  @Answers(listAdmins)
  async list(): Promise<ReplyOf<typeof listAdmins>> {
    const admins = await this.dataSource.manager.find(AdminRow, { order: { name: 'ASC' } });
    return {
      items: admins.map(({ name, role, passwordHash, addedAt, signedInAt }) => ({
        name,
        role,
        locked: passwordHash === CANCELLED,
        addedAt: addedAt.toISOString(),
        signedInAt: signedInAt?.toISOString() ?? null,
      })),
    };
  }

  @Answers(addAdmin)
  async add({ input: { name, role, password } }: Call<typeof addAdmin>): Promise<ReplyOf<typeof addAdmin>> {
    const passwordHash = await this.passwords.hash(password);
    await this.revocations.recording((note) =>
      this.dataSource.transaction(async (sql) => {
        await sql.query('LOCK TABLE accounts.admins IN SHARE ROW EXCLUSIVE MODE');
        if (await sql.existsBy(AdminRow, { name }))
          throw new Problem(409, 'admin_exists', `There is already an admin called ${name}.`);
        if ((await sql.count(AdminRow)) >= ADMIN_LIMITS.admins)
          throw new Problem(
            409,
            'too_many_admins',
            `There can be ${ADMIN_LIMITS.admins} admins. Remove one first.`,
          );
        await sql.insert(AdminRow, { name, role, passwordHash, addedAt: this.clock.date() });
        // So that even a backup taken at once has an entry in common with the revocation log.
        await note(sql, { type: 'mark' });
      }),
    );
    return {};
  }

  @Answers(resetAdminPassword)
  async reset({ input }: Call<typeof resetAdminPassword>): Promise<ReplyOf<typeof resetAdminPassword>> {
    const passwordHash = await this.passwords.hash(input.password);
    await this.changeAndSignOut(input.name, 'adminPasswordChanged', (sql) =>
      sql.update(AdminRow, { name: input.name }, { passwordHash }),
    );
    return {};
  }

  @Answers(removeAdmin)
  async remove({ input: { name } }: Call<typeof removeAdmin>): Promise<ReplyOf<typeof removeAdmin>> {
    await this.changeAndSignOut(name, 'adminRemoved', (sql) => sql.delete(AdminRow, { name }));
    return {};
  }

  /** The admin's row is locked first, so that a sign-in under way either fails or has its session ended. */
  private changeAndSignOut(
    name: string,
    type: 'adminRemoved' | 'adminPasswordChanged',
    change: (sql: EntityManager) => Promise<unknown>,
  ): Promise<void> {
    return this.revocations.recording((note) =>
      this.dataSource.transaction(async (sql) => {
        const admin = await sql.findOne(AdminRow, { where: { name }, lock: { mode: 'pessimistic_write' } });
        if (!admin) throw new Problem(404, 'admin_not_found', `No admin is called ${name}.`);
        await change(sql);
        await sql.delete(AdminSession, { adminName: name });
        await note(sql, { type, adminId: adminIdOf(admin) });
      }),
    );
  }
}
