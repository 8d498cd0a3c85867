import { availableParallelism } from 'node:os';
import { CATALOG_VERSION } from '@parlor/card-catalog';
import { LAB_PARTS, type LabSettings } from '@parlor/card-lab';
import { Argument, type Command } from 'commander';
import { between, exitWithTwo } from '../arguments';

const HELP = `
Parts: decks (the ready decks against each other), cards (each card's effect), search (for the
strongest deck) and ladder (each AI level against the one below). The default is all four.

The same seed gives the same report for any number of threads.
Exit status: 0 if every target holds, 1 if one is missed, 2 if the lab could not run.`;

const [BATTLES, DECK_BATTLES] = [2000, 10_000];

interface Options extends Pick<LabSettings, 'seed' | 'tries'> {
  readonly battles?: number;
  readonly catalog: number;
  readonly threads: number;
  readonly out: string;
}

export function addLabCommand(program: Command): void {
  program
    .command('lab')
    .description("measure the card game's balance in seeded AI battles; needs no server")
    .addArgument(new Argument('[parts...]').choices(LAB_PARTS))
    .option(
      '--battles <count>',
      `battles for each deck; a rung of the ladder gets half (default: ${BATTLES}, and ${DECK_BATTLES} for a ready deck)`,
      between(2, 100_000),
    )
    .option('--tries <count>', 'changes tried in each climb of the search', between(0, 1_000_000), 1500)
    .option('--seed <text>', 'fixes every shuffle and choice', 'parlor')
    .option(
      '--catalog <version>',
      "the version of the cards' numbers",
      between(1, CATALOG_VERSION),
      CATALOG_VERSION,
    )
    .option('--threads <count>', 'worker threads', between(1, 256), availableParallelism())
    .option('--out <folder>', 'where to write report.json and report.html', 'lab-report')
    .addHelpText('after', HELP)
    .exitOverride(exitWithTwo)
    .action(async (named: string[], { seed, battles, tries, catalog, threads, out }: Options) => {
      const parts = LAB_PARTS.filter((part) => named.length === 0 || named.includes(part));
      const sizes = battles ? { battles } : { battles: BATTLES, deckBattles: DECK_BATTLES };
      const settings = { parts, seed, ...sizes, tries, catalogVersion: catalog };
      process.exitCode = await (await import('./run-lab')).runLabCommand(settings, threads, out);
    });
}
