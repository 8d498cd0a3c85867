export { Counters } from './counters/counters';
export { embeddedDatabaseIn, storedSecret } from './data-folder/data-folder';
export { derivedId, idForCommand } from './derived-id';
export { Jobs } from './jobs';
export { createLog, Log, nestLogger } from './log';
export { microservice } from './microservice';
export { serveHealth } from './operations/health-server';
export { Muster, type ReplicaReport } from './operations/muster';
export { newestFirst, pageOf, readCursor } from './paging';
export { Platform } from './platform';
export { withParts } from './provided';
export { checksumOf, type Excerpt, type Place, Ranking, type Span, type Standing } from './ranking/ranking';
export { connectRedis, type ServerAccess, serverAccess } from './server-access';
export { type RunningService, type Service, succeeds } from './service';
export {
  isSensitive,
  oneOf,
  platformSettings,
  readSettings,
  type Settings,
  urlOf,
  wholeNumber,
} from './settings';
export { databaseOf, idInDatabase, type Shard, Shards, spreadId } from './spread';
export { causeOf, explainListenError, StartupError } from './startup-error';
export { Telemetry } from './telemetry/telemetry';
export { within } from './within';
