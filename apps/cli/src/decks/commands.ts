import type { Command } from 'commander';
import { exitWithTwo } from '../arguments';

const CHECK_HELP = `
A list has one card a line, as in "3 The Bishop". CSV and other tools' text exports read too.
It is checked against the catalogue and the deck rules, but not against anyone's collection.

Exit status: 0 if the deck can be played, 1 if it has problems, 2 if the file cannot be read.`;

export function addDeckCommands(program: Command): void {
  program
    .command('deck')
    .description('work with deck lists; needs no server')
    .command('check')
    .description('check a deck list')
    .argument('<file>', 'the list, or - for standard input')
    .option('--json', 'print { valid, cardIds, problems }; notes on other lines go to standard error')
    .addHelpText('after', CHECK_HELP)
    .exitOverride(exitWithTwo)
    .action(async (file: string, { json = false }: { json?: boolean }) => {
      process.exitCode = await (await import('./check')).checkDeck(file, json);
    });
}
