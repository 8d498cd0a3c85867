/** Stops a start. Its message is one sentence for the operator, shown without a stack trace. */
export class StartupError extends Error {}

export function causeOf(error: unknown): string {
  const { message, code } = Object(error) as { message?: string; code?: string };
  return (message || code || String(error)).replace(/\s+/g, ' ').replace(/\.$/, '');
}

export function explainListenError(error: unknown, host: string, port: number): StartupError {
  const { code } = Object(error) as { code?: string };
  if (code === 'EADDRINUSE') {
    return new StartupError(
      `Port ${port} on ${host} is already in use: stop what uses it, or set another PORT.`,
    );
  }
  return new StartupError(`Cannot listen on HOST ${host} and PORT ${port}: ${causeOf(error)}.`);
}
