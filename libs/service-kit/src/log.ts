import type { LoggerService } from '@nestjs/common';
import { type Logger, pino } from 'pino';
import { StartupError } from './startup-error';

/** The injection token of a service's logger. */
export abstract class Log {
  abstract info(fields: object, message: string): void;
  abstract warn(fields: object, message: string): void;
  abstract error(fields: object, message: string): void;
}

/** Database errors carry their query's parameters, which may be someone's writing, so only these fields pass. */
function describeError(error: unknown): object {
  const { name, message, code, stack } = Object(error) as Record<string, unknown>;
  return { name, message: message ?? String(error), code, stack };
}

export const createLog = (level: string): Logger => pino({ level, serializers: { err: describeError } });

/** Nest reports each module and route as it starts, which is only of use when debugging. */
export const nestLogger = (log: Logger): LoggerService => ({
  log: (message: unknown) => log.debug(String(message)),
  warn: (message: unknown) => log.warn(String(message)),
  error: (err: unknown) => err instanceof StartupError || log.error({ err }, 'Nest reported an error'),
});
