import type { ServiceName } from '@parlor/contracts';
import {
  forgetAudiences,
  rebuildProjections,
  schemaState,
  SchemaTooNew,
  type Storage,
} from '@parlor/event-store';
import { type Platform, StartupError } from '@parlor/service-kit';
import type { DataSource } from 'typeorm';
import { progressBar } from '../progress-bar';
import { interruptible } from './interruptible';
import { loadService } from './services';
import { withPlatform } from './with-platform';

async function openMigrated(
  platform: Platform,
  name: ServiceName,
): Promise<{ dataSources: DataSource[]; storage: Storage; applied: string[] }> {
  const { storage } = await loadService[name]();
  if (!storage) throw new StartupError(`The ${name} service stores nothing.`);
  return { storage, ...(await platform.schema(name, storage)) };
}

export const migrateAll = (names: readonly ServiceName[]): Promise<never> =>
  withPlatform('warn', async (platform) => {
    for (const name of names) {
      const { applied } = await openMigrated(platform, name);
      console.log(`${name}: ${applied.length > 0 ? `applied ${applied.join(', ')}` : 'up to date'}`);
    }
  });

export const rebuild = (name: ServiceName): Promise<never> =>
  withPlatform('warn', async (platform) => {
    const { dataSources, storage } = await openMigrated(platform, name);
    for (const dataSource of dataSources) {
      // An older version can serve beside an expansion, but would rebuild its rows without the new parts.
      const { unknown } = await schemaState(dataSource, name);
      if (unknown.length > 0) throw new StartupError(new SchemaTooNew(name, unknown).message);
    }
    await interruptible(async (signal) => {
      for (const [number, dataSource] of dataSources.entries()) {
        const watching = { signal, onProgress: progressBar(process.stdout) };
        const replayed = await rebuildProjections(dataSource, name, storage.aggregates, watching);
        const where = dataSources.length > 1 ? ` in database ${number}` : '';
        console.log(`${name}: rebuilt its projections from ${replayed} commits${where}`);
      }
    });
  });

export const republish = (name: ServiceName): Promise<never> =>
  withPlatform('warn', async (platform) => {
    for (const dataSource of (await openMigrated(platform, name)).dataSources)
      await forgetAudiences(dataSource, name);
    console.log(`${name}: will publish its past events again within seconds of running`);
  });
