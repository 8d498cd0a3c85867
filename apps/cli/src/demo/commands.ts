import type { Command } from 'commander';
import { between } from '../arguments';
import type { DemoSize } from './population';

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('fill an empty installation with simulated players, who play both games for weeks')
    .option('--players <count>', 'how many join in all', between(1, 10_000), 150)
    .option('--days <count>', 'how many days they play, ending today', between(1, 365), 42)
    .action(async (size: DemoSize) => (await import('./run-demo')).runDemo(size));
}
