const INTERRUPTED = 130;
const UNDO_MS = 3000;
const MESSAGE = '\nInterrupted. The unfinished work was undone.';

/** Runs work that is kept only if it ends. A signal aborts it, and the process ends with the shell's code for that. */
export async function interruptible(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
  const stop = new AbortController();
  let giveUp: NodeJS.Timeout | undefined;
  const interrupt = (): void => {
    stop.abort();
    // It may be waiting for a lock, or for input. Postgres undoes the work of a connection that ends.
    giveUp ??= setTimeout(() => {
      console.error(MESSAGE);
      process.exit(INTERRUPTED);
    }, UNDO_MS);
  };
  for (const name of ['SIGINT', 'SIGTERM']) process.on(name, interrupt);
  try {
    await work(stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) throw error;
    console.error(MESSAGE);
    process.exitCode = INTERRUPTED;
  } finally {
    clearTimeout(giveUp);
  }
}
