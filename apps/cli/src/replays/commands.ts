import { type Command, InvalidArgumentError } from 'commander';
import { exitWithTwo } from '../arguments';

const EXIT_CODES = `
Exit codes:
  0  the shuffle and every move check out
  1  they do not
  2  the file cannot be read, or needs a newer Parlor`;

function hash(text: string): string {
  const digits = text.trim().toLowerCase();
  if (!/^[0-9a-f]{64}$/.test(digits)) throw new InvalidArgumentError('A hash is 64 hex digits.');
  return digits;
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('check an exported battle: its shuffle, and that every move follows the rules')
    .argument('<file>', 'a replay file')
    .option('--hash <hex>', "the shuffle's hash as you saw it at the start", hash)
    .option('--json', 'print the verdict as JSON')
    .addHelpText('after', EXIT_CODES)
    .exitOverride(exitWithTwo)
    .action(async (file: string, options: { hash?: string; json?: boolean }) => {
      const { checkFile } = await import('./check-file');
      process.exitCode = await checkFile(file, options);
    });
}
