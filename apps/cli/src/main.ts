import { Command } from 'commander';
import { addAdminCommands } from './admin/commands';
import { addCodeCommands } from './codes/commands';
import { addDataCommands } from './data/commands';
import { addDeckCommands } from './decks/commands';
import { addDemoCommand } from './demo/commands';
import { addLabCommand } from './lab/commands';
import { addPuzzleCommands } from './puzzles/commands';
import { addReplayCommand } from './replays/commands';
import { addServerCommands } from './servers/commands';
import { version } from './version';

const program = new Command('parlor')
  .description(
    'A self-hostable online game platform. Settings come from the environment: see docs/running.md.',
  )
  .version(version)
  .showHelpAfterError('Run with --help to see how it is used.');

addServerCommands(program);
addDataCommands(program);
addAdminCommands(program);
addDemoCommand(program);
addCodeCommands(program);
addDeckCommands(program);
addPuzzleCommands(program);
addLabCommand(program);
addReplayCommand(program);

void program.parseAsync();
