import { parentPort } from 'node:worker_threads';
import { dailyPuzzle } from '@parlor/puzzle-levels';
import { boardOf } from '@parlor/puzzle-rules';
import { solve } from '@parlor/puzzle-solver';
import { lowerThreadPriority } from '@parlor/service-kit/worker';
import type { Task } from './task';

lowerThreadPriority();

parentPort?.on('message', (task: Task) => {
  parentPort?.postMessage(
    task.kind === 'daily' ? dailyPuzzle(task.date) : solve(boardOf(task.layout), task.budget),
  );
});
