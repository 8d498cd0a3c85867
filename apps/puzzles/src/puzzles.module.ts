import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { Module } from '@nestjs/common';
import { loadWorlds } from '@parlor/puzzle-levels';
import { DailyPuzzles } from './daily/daily-puzzles';
import { DailyController } from './daily/daily.controller';
import { LeavingController } from './leaving/leaving.controller';
import { Campaign } from './progress/campaign';
import { ProgressController } from './progress/progress.controller';
import { AttemptsController } from './shared/attempts.controller';
import { Gallery } from './shared/gallery';
import { GalleryController } from './shared/gallery.controller';
import { PublishingController } from './shared/publishing.controller';
import { POOL_LIMITS, SolverPool } from './solving/solver-pool';

/** The build puts the level files and the worker beside this code. */
const besideBundle = (name: string): URL => new URL(name, import.meta.url);

@Module({
  controllers: [
    ProgressController,
    DailyController,
    PublishingController,
    GalleryController,
    AttemptsController,
    LeavingController,
  ],
  providers: [
    DailyPuzzles,
    Gallery,
    {
      provide: Campaign,
      useFactory: () => new Campaign(loadWorlds((name) => readFileSync(besideBundle(`levels/${name}`)))),
    },
    {
      provide: SolverPool,
      // One core is always left to the rest of the process.
      useFactory: () =>
        new SolverPool(besideBundle('puzzle-solver.worker.mjs'), {
          ...POOL_LIMITS,
          threads: Math.max(1, Math.min(POOL_LIMITS.threads, availableParallelism() - 1)),
        }),
    },
  ],
})
export class PuzzlesModule {}
