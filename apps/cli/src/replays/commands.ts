import { type Command, InvalidArgumentError } from 'commander';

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
    // Exit code 1 is a verdict, so a mistyped command must not give it.
    .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
    .action(async (file: string, options: { hash?: string; json?: boolean }) => {
      const { checkFile } = await import('./check-file');
      process.exitCode = await checkFile(file, options);
    });
}
