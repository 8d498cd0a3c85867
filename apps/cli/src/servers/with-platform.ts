import {
  createLog,
  Platform,
  platformSettings,
  readSettings,
  type Settings,
  StartupError,
} from '@parlor/service-kit';

/** Runs a command to its end and exits. An operator's mistake is shown as one sentence. */
export async function withPlatform(
  logLevel: string,
  command: (platform: Platform) => Promise<void>,
  overrides: Partial<Settings> = {},
): Promise<never> {
  let platform: Platform | undefined;
  try {
    const settings = { ...readSettings(platformSettings), ...overrides };
    platform = new Platform(settings, createLog(settings.LOG_LEVEL ?? logLevel));
    await command(platform);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exitCode = 1;
  }
  await platform?.close();
  return process.exit();
}
