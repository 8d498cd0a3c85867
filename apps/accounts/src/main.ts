import { microservice, Ranking } from '@parlor/service-kit';
import { AccountsModule } from './accounts.module';
import { AdminRow, AdminSession } from './admins/admin.entity';
import { AnnouncementRow } from './announcements/announcement.entity';
import { AuditMention, AuditRow } from './audit/audit.entity';
import { Credentials } from './credentials/credentials.entity';
import { migrations } from './migrations';
import { Identity } from './players/identity.entity';
import { players } from './players/player.aggregate';
import { ProfileRow } from './players/profile.entity';
import { BoardTotals, StandingRow } from './ranks/standing.entity';
import { Session } from './sessions/session.entity';

export const accounts = microservice({
  name: 'accounts',
  module: AccountsModule,
  parts: async (platform) => [[Ranking, await platform.ranking()]],
  aggregates: [players],
  entities: [
    ProfileRow,
    Identity,
    Credentials,
    Session,
    StandingRow,
    BoardTotals,
    AdminRow,
    AdminSession,
    AuditRow,
    AuditMention,
    AnnouncementRow,
  ],
  migrations,
});
