import { type Command, InvalidArgumentError } from 'commander';
import type { DemoSize } from './population';

const upTo =
  (most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && +text >= 1 && +text <= most) return +text;
    throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
  };

export function addDemoCommand(program: Command): void {
  program
    .command('demo')
    .description('fill an empty installation with simulated players, who play both games for weeks')
    .option('--players <count>', 'how many join in all', upTo(10_000), 150)
    .option('--days <count>', 'how many days they play, ending today', upTo(365), 42)
    .action(async (size: DemoSize) => (await import('./run-demo')).runDemo(size));
}
