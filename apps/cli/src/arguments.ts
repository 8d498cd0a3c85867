import { type CommanderError, InvalidArgumentError } from 'commander';

export const between =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && +text >= least && +text <= most) return +text;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

/** For a command whose exit code 1 is a verdict, which a mistyped command must not give. */
export const exitWithTwo = ({ exitCode }: CommanderError): never => process.exit(exitCode === 0 ? 0 : 2);
