import type { ServiceName } from '@parlor/contracts';
import { forgetAudiences, rebuildProjections, type Storage } from '@parlor/event-store';
import { type Platform, StartupError } from '@parlor/service-kit';
import type { DataSource } from 'typeorm';
import { loadService } from './services';
import { withPlatform } from './with-platform';

async function openMigrated(
  platform: Platform,
  name: ServiceName,
): Promise<{ dataSource: DataSource; storage: Storage; applied: string[] }> {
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
    const { dataSource, storage } = await openMigrated(platform, name);
    const replayed = await rebuildProjections(dataSource, name, storage.aggregates);
    console.log(`${name}: rebuilt its projections from ${replayed} commits`);
  });

export const republish = (name: ServiceName): Promise<never> =>
  withPlatform('warn', async (platform) => {
    await forgetAudiences((await openMigrated(platform, name)).dataSource, name);
    console.log(`${name}: will publish its past events again within seconds of running`);
  });
