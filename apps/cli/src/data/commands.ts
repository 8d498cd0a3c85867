import { type Command, Option } from 'commander';
import type { RestoreFlags } from './restore';

export function addDataCommands(program: Command): void {
  program
    .command('backup')
    .description('write all data to one file; a cluster may keep running, a solo Parlor must be stopped')
    .argument('[file]', 'a new file, or - for standard output (default: parlor-<time>.backup)')
    .action(async (file?: string) => (await import('./back-up')).backUpTo(file));

  program
    .command('restore')
    .description('load a backup into an empty database or data folder')
    .argument('<file>', 'the backup, or - for standard input')
    .option(
      '--new-secret',
      'go on without the AUTH_SECRET of the backup: tokens from version 0.1.0 stop working',
    )
    .option('--revocations <path>', 'the last data folder, whose revocation log says what must not come back')
    .addOption(new Option('--check', 'only check that the file is whole').conflicts('newSecret'))
    .addOption(
      new Option('--show-secret', "only print a solo backup's AUTH_SECRET").conflicts(['check', 'newSecret']),
    )
    .action(async (file: string, flags: RestoreFlags) =>
      (await import('./restore')).restoreFrom(file, flags),
    );

  program
    .command('doctor')
    .description('check the settings and each server, and say what to fix')
    .action(async () => (await import('../doctor/doctor')).doctor());
}
