import type { Command } from 'commander';

const EXIT_CODES = `
Exit codes:
  0  the level is solvable, or proven unsolvable
  2  the file cannot be read
  3  the level is too large to decide`;

export function addPuzzleCommands(program: Command): void {
  program
    .command('puzzle')
    .description('work with Collapse Logic level files')
    .command('solve')
    .description('print a shortest solution, or prove that there is none')
    .argument('<file>', 'a level file')
    .option('--json', 'print the answer as JSON')
    .addHelpText('after', EXIT_CODES)
    .action(async (file: string, { json = false }: { json?: boolean }) => {
      const { solveFile } = await import('./solve-file');
      const { output, notice, exitCode } = await solveFile(file, { json });
      if (output) console.log(output);
      if (notice) console.error(notice);
      process.exitCode = exitCode;
    });
}
