import { constants, getPriority, setPriority } from 'node:os';
import { parentPort } from 'node:worker_threads';
import { dailyPuzzle } from '@parlor/puzzle-levels';
import { boardOf } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import type { Task } from './task';

// Only on Linux does a thread have a priority of its own. Elsewhere this would slow the whole process.
if (process.platform === 'linux') {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
}

parentPort?.on('message', (task: Task) => {
  parentPort?.postMessage(
    task.kind === 'daily' ? dailyPuzzle(task.date) : solve(boardOf(task.layout), task.budget),
  );
});
