import { Command } from 'commander';
import { version } from '../../../package.json';
import { addServerCommands } from './servers/commands';

const program = new Command('parlor')
  .description(
    'A self-hostable online game platform. Settings come from the environment: see docs/running.md.',
  )
  .version(version)
  .showHelpAfterError('Run with --help to see how it is used.');

addServerCommands(program);

void program.parseAsync();
