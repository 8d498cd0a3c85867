// An entry point of its own, so that a worker thread does not load Nest and the database drivers.
import { constants, getPriority, setPriority } from 'node:os';

/** Lets the threads that serve players go first when the processor is short. */
export function lowerThreadPriority(): void {
  // Only on Linux does a thread have a priority of its own. Elsewhere this would slow the whole process.
  if (process.platform !== 'linux') return;
  try {
    setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  } catch {
    // Some sandboxes forbid it, and the work must be done there too.
  }
}
