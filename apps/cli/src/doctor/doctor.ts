import { setTimeout as sleep } from 'node:timers/promises';
import { createLog, Platform, platformSettings, readSettings, type Settings } from '@parlor/service-kit';
import { failure, type Finding, type Findings, warning } from './finding';
import { checkNats } from './nats';
import { checkDatabases } from './postgres';
import { checkRedis } from './redis';
import { checkChoices, checkListening, checkProgram, checkSettings } from './settings';

const PATIENCE_MS = 30_000;

function usableSettings(): Settings | undefined {
  try {
    return readSettings(platformSettings);
  } catch {
    return undefined;
  }
}

/** Changes nothing, and goes on after a fault so that one run names them all. Exits with 1 for a problem. */
export async function doctor(): Promise<never> {
  const counts = { ok: 0, warning: 0, problem: 0 };
  const report = (subject: string, { level, text }: Finding): void => {
    counts[level]++;
    console.log(`${level.padEnd(8)} ${subject.padEnd(9)} ${text}`);
  };
  const examine = (subject: string, findings: Findings, ifItFails?: string): Promise<void> => {
    const all = async (): Promise<void> => {
      for await (const finding of findings) report(subject, finding);
    };
    const tooLong = sleep(PATIENCE_MS).then(() => Promise.reject(new Error('timeout')));
    return Promise.race([all(), tooLong]).catch((error: unknown) =>
      report(subject, failure(error, ifItFails)),
    );
  };

  await examine('Program', checkProgram());
  await examine('Settings', checkSettings());
  const settings = usableSettings();
  if (settings) {
    await examine('Settings', checkChoices(settings));
    await examine('Port', checkListening(settings));
    const platform = new Platform(settings, createLog('silent'));
    await examine('Database', checkDatabases(platform));
    await examine('NATS', checkNats(settings), 'Cannot use NATS at NATS_URL');
    await examine('Redis', checkRedis(settings), 'Cannot use Redis at REDIS_URL');
    await Promise.race([platform.close(), sleep(PATIENCE_MS)]);
  } else report('Servers', warning('Not checked: correct the settings first.'));

  console.log(`\nProblems: ${counts.problem}. Warnings: ${counts.warning}.`);
  return process.exit(counts.problem > 0 ? 1 : 0);
}
