import { createWriteStream, mkdirSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { missingServers, wholeNumber } from '@parlor/testbed';
import { Option, program } from 'commander';
import { check } from './checker/check';
import { gatherEvidence } from './checker/evidence';
import { PLANTS } from './checker/plant';
import { rebuiltDifferences } from './checker/rebuilt';
import { Crowd } from './players/crowd';
import { figuresOf, seconds } from './report';
import { type Options, runChaos, type Survived } from './run';
import { type Stage, startStage } from './stage/stage';

const SHOWN_FINDINGS = 5;

program
  .name('npm run chaos --')
  .description('Breaks a private cluster while players use it, then checks that no promise was broken.')
  .option('--seed <text>', 'decides the faults, and what each player sets out to do', '1')
  .option('--faults <count>', 'how many faults', wholeNumber(1), 200)
  .option('--players <count>', 'how many play at once', wholeNumber(1), 24)
  .option('--out <folder>', 'for the report, the record and the logs', 'test-results/chaos')
  .addOption(new Option('--plant <damage>', 'to see the checker fail').choices(Object.keys(PLANTS)))
  .parse();

const { out, plant, ...options } = program.opts<Options & { out: string; plant?: keyof typeof PLANTS }>();

function showWave({ faults, recoveryMs }: Survived): void {
  const names = faults.map(({ kind, replica, target }) => (replica ? `${kind} (${target})` : kind));
  console.log(`recovered in ${seconds(recoveryMs).toFixed(1).padStart(4)} s from ${names.join(', ')}`);
}

/** Whether every proof holds. */
async function runAndCheck(stage: Stage): Promise<boolean> {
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
  return Object.values(findings).flat().length === 0;
}

async function main(): Promise<void> {
  const missing = missingServers();
  if (missing) program.error(missing);
  mkdirSync(out, { recursive: true });
  // An exit kills the cluster's processes, even a frozen one, which a signal would leave behind.
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(130));
  const log = createWriteStream(join(out, 'services.log'));
  const stage = await startStage((text) => log.write(text));
  const holds = await runAndCheck(stage).finally(() => stage.stop());
  log.end(() => process.exit(holds ? 0 : 1));
}

void main();
