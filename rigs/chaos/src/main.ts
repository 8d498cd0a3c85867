import { createWriteStream, mkdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { missingServers, missingSmallDisk, wholeNumber } from '@parlor/testbed';
import { Option, program } from 'commander';
import { check } from './checker/check';
import { gatherEvidence } from './checker/evidence';
import { PLANTS } from './checker/plant';
import { rebuiltDifferences } from './checker/rebuilt';
import { Crowd } from './players/crowd';
import { faultFiguresOf, type Figures, figuresOf, seconds } from './report';
import { type Options, type Run, runChaos, type Survived } from './run';
import { type Stage, startStage } from './stage/stage';

const SHOWN_FINDINGS = 5;

program
  .name('npm run chaos --')
  .description('Breaks a private cluster while players use it, then checks that no promise was broken.')
  .option('--seed <text...>', 'decides the faults and what each player sets out to do; a run for each', ['1'])
  .option('--faults <count>', 'how many faults in each run', wholeNumber(1), 200)
  .option('--players <count>', 'how many play at once', wholeNumber(1), 24)
  .option('--out <folder>', 'for the report, the record and the logs', 'test-results/chaos')
  .addOption(new Option('--plant <damage>', 'to see the checker fail').choices(Object.keys(PLANTS)))
  .parse();

interface Flags extends Omit<Options, 'seed'> {
  readonly seed: string[];
  readonly out: string;
  readonly plant?: keyof typeof PLANTS;
}

interface Verdict {
  readonly run: Run;
  readonly figures: Figures;
  readonly holds: boolean;
}

const { seed: seeds, out: folder, plant, ...sizes } = program.opts<Flags>();

function showWave({ faults, recoveryMs }: Survived): void {
  const names = faults.map(({ kind, replica, target }) => (replica ? `${kind} (${target})` : kind));
  console.log(`recovered in ${seconds(recoveryMs).toFixed(1).padStart(4)} s from ${names.join(', ')}`);
}

async function runAndCheck(stage: Stage, options: Options, out: string): Promise<Verdict> {
  const crowd = new Crowd(stage.origin);
  const run = await runChaos(stage, crowd, options, showWave);
  run.stuck.forEach((reason) => console.error(reason));
  await writeFile(
    join(out, 'told.jsonl'),
    crowd.record.map((told) => `${JSON.stringify(told)}\n`),
  );
  if (plant) await PLANTS[plant](stage.cluster, await gatherEvidence(stage, crowd));

  const evidence = await gatherEvidence(stage, crowd);
  const findings = {
    alwaysRecovered: run.stuck,
    ...check(evidence),
    rebuiltTheSame: await rebuiltDifferences(stage.cluster),
  };
  const figures = { seed: options.seed, players: options.players, ...figuresOf(run, evidence) };
  await writeFile(
    join(out, 'report.json'),
    JSON.stringify({ ...figures, findings, byWave: run.waves }, null, 2),
  );
  console.log(figures);
  for (const [proof, against] of Object.entries(findings)) {
    console.log(`${proof}: ${against.length === 0 ? 'holds' : `BROKEN, in ${against.length} places`}`);
    for (const finding of against.slice(0, SHOWN_FINDINGS)) console.log(`  ${finding}`);
  }
  console.log(`The whole report is in ${join(out, 'report.json')}.`);
  return { run, figures, holds: Object.values(findings).flat().length === 0 };
}

async function runSeed(seed: string): Promise<Verdict> {
  const out = seeds.length > 1 ? join(folder, `seed-${encodeURIComponent(seed)}`) : folder;
  mkdirSync(out, { recursive: true });
  const log = createWriteStream(join(out, 'services.log'));
  const stage = await startStage((text) => log.write(text));
  try {
    return await runAndCheck(stage, { seed, ...sizes }, out);
  } finally {
    await stage.stop();
    await finished(log.end());
  }
}

async function summarise(verdicts: readonly Verdict[]): Promise<void> {
  const total = (count: (figures: Figures) => number | undefined): number =>
    verdicts.reduce((sum, { figures }) => sum + (count(figures) ?? 0), 0);
  const summary = {
    seeds,
    brokenSeeds: seeds.filter((_, index) => !verdicts[index]?.holds),
    ...faultFiguresOf(verdicts.map(({ run }) => run)),
    battles: total(({ battlesByMode }) => Object.values(battlesByMode).reduce((sum, more) => sum + more, 0)),
    confirmedMoves: total(({ confirmedByKind }) => confirmedByKind.move),
    viewsChecked: total(({ viewsChecked }) => viewsChecked),
  };
  await writeFile(join(folder, 'summary.json'), JSON.stringify(summary, null, 2));
  console.log('All runs together:', summary);
}

async function main(): Promise<void> {
  const [missing, missingDisk] = [missingServers(), missingSmallDisk()];
  if (missing) program.error(missing);
  if (missingDisk) console.log(`The fault fill-disk is left out. ${missingDisk}`);
  // An exit kills the cluster's processes, even a frozen one, which a signal would leave behind.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
  const verdicts: Verdict[] = [];
  for (const seed of seeds) verdicts.push(await runSeed(seed));
  if (seeds.length > 1) await summarise(verdicts);
  process.exit(verdicts.every(({ holds }) => holds) ? 0 : 1);
}

void main();
