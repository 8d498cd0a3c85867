import type { Installation } from '@parlor/backup';
import { SERVICES } from '@parlor/contracts';
import type { Platform } from '@parlor/service-kit';
import { loadService } from '../servers/services';

/** Every service's schemas, as they stand: nothing is migrated. */
export async function openInstallation(platform: Platform): Promise<Installation> {
  const installation = [];
  for (const service of SERVICES) {
    const { storage } = await loadService[service]();
    if (storage) installation.push({ service, dataSources: await platform.dataSources(service, storage) });
  }
  return installation;
}
