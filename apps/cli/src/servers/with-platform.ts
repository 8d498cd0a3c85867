import {
  type Clock,
  createLog,
  Platform,
  platformSettings,
  readSettings,
  type Settings,
} from '@parlor/service-kit';
import { reportMistake } from '../mistakes';

/** Runs a command to its end and exits. */
export async function withPlatform(
  logLevel: string,
  command: (platform: Platform) => Promise<void>,
  overrides: Partial<Settings> = {},
  clock?: Clock,
): Promise<never> {
  let platform: Platform | undefined;
  try {
    const settings = { ...readSettings(platformSettings), ...overrides };
    platform = new Platform(settings, createLog(settings.LOG_LEVEL ?? logLevel), clock);
    await command(platform);
  } catch (error) {
    reportMistake(error);
  }
  await platform?.close();
  return process.exit();
}
