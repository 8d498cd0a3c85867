import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadWorlds } from '@parlor/puzzle-levels';
import type { Level } from '@parlor/puzzle-rules';
import { build } from 'esbuild';
import type { ProbeReply, ProbeRequest } from './probe';
import { TOO_LARGE } from './too-large';

export interface LevelFigures {
  readonly id: string;
  readonly solverMs: number;
  readonly plainMs: number;
  readonly peakMb: number;
}

export interface SolverFigures {
  readonly levels: readonly LevelFigures[];
  /** Plain search's time over the solver's, for all levels together and for the median level. */
  readonly speedup: number;
  readonly medianSpeedup: number;
  /** The solver's process at its largest, over the levels. */
  readonly peakMb: number;
  /** A board that spends the whole budget. */
  readonly fullBudget: ProbeReply;
  readonly meetsTargets: boolean;
}

type Probe = (request: ProbeRequest) => ProbeReply;

const TARGET_SPEEDUP = 10;
const TARGET_MB = 256;
const PROBE_TIMEOUT_MS = 300_000;

/** Compares the solver with plain breadth-first search on every shipped level. Run it from the repository's root. */
export async function benchSolver(): Promise<SolverFigures> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-solver-'));
  try {
    return measure(await buildProbe(join(folder, 'probe.mjs')));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Bundled, as the game is: a loader's module wrappers would slow the baseline unfairly. */
async function buildProbe(outfile: string): Promise<Probe> {
  const entryPoints = ['rigs/bench/src/solver/probe.ts'];
  await build({
    entryPoints,
    outfile,
    bundle: true,
    format: 'esm',
    platform: 'node',
    mainFields: ['module', 'main'],
  });
  return (request) => {
    const options = { input: JSON.stringify(request), encoding: 'utf8', timeout: PROBE_TIMEOUT_MS } as const;
    return JSON.parse(execFileSync(process.execPath, [outfile], options)) as ProbeReply;
  };
}

function measure(probe: Probe): SolverFigures {
  const worlds = loadWorlds((name) => readFileSync(join('libs/puzzles/levels/data', name)));
  const byWorld = worlds.map((world) => world.levels.map((level) => measureLevel(probe, level)));
  const levels = byWorld.flat();
  const { speedup, medianSpeedup, peakMb } = summarise(levels);
  const fullBudget = probe({ layout: TOO_LARGE, search: 'solver' });
  const meetsTargets = speedup >= TARGET_SPEEDUP && Math.max(peakMb, fullBudget.peakMb) < TARGET_MB;

  console.table(
    Object.fromEntries([
      ...byWorld.map((own, index) => [`World ${index + 1}`, row(own)]),
      ['All', row(levels)],
    ]),
  );
  console.log(
    `Whole budget (${fullBudget.answer}): ${Math.round(fullBudget.ms)} ms, ${Math.round(fullBudget.peakMb)} MB.`,
  );
  console.log(`Targets (${TARGET_SPEEDUP}x, under ${TARGET_MB} MB): ${meetsTargets ? 'met' : 'MISSED'}.`);
  return { levels, speedup, medianSpeedup, peakMb, fullBudget, meetsTargets };
}

function measureLevel(probe: Probe, level: Level): LevelFigures {
  const solver = probe({ layout: level, search: 'solver' });
  const plain = probe({ layout: level, search: 'plain' });
  if (solver.answer !== level.par || plain.answer !== level.par) {
    throw new Error(
      `${level.id} has par ${level.par}; the solver says ${solver.answer}, plain search ${plain.answer}.`,
    );
  }
  return { id: level.id, solverMs: solver.ms, plainMs: plain.ms, peakMb: solver.peakMb };
}

function summarise(
  levels: readonly LevelFigures[],
): Record<'solverMs' | 'plainMs' | 'speedup' | 'medianSpeedup' | 'peakMb', number> {
  const solverMs = levels.reduce((sum, level) => sum + level.solverMs, 0);
  const plainMs = levels.reduce((sum, level) => sum + level.plainMs, 0);
  const ratios = levels.map((level) => level.plainMs / level.solverMs).sort((one, other) => one - other);
  const medianSpeedup = ratios[(ratios.length - 1) >> 1] ?? NaN;
  const peakMb = Math.max(...levels.map((level) => level.peakMb));
  return { solverMs, plainMs, speedup: plainMs / solverMs, medianSpeedup, peakMb };
}

function row(levels: readonly LevelFigures[]): Record<string, number> {
  const { solverMs, plainMs, speedup, medianSpeedup, peakMb } = summarise(levels);
  return {
    'solver ms': Number(solverMs.toFixed(1)),
    'plain ms': Math.round(plainMs),
    speedup: Math.floor(speedup),
    'median speedup': Math.floor(medianSpeedup),
    'peak MB': Math.ceil(peakMb),
  };
}
