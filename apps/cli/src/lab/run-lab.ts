import { access, constants, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Jobs, type LabReport, type LabSettings, reportPage, runLab } from '@parlor/card-lab';
import { Piscina } from 'piscina';
import { progressBar } from '../progress-bar';

async function runOnThreads(settings: LabSettings, threads: number): Promise<LabReport> {
  const filename = new URL('lab.worker.mjs', import.meta.url).href;
  const pool = new Piscina({ filename, minThreads: threads, maxThreads: threads });
  const jobs: Jobs = {
    play: (batch) => pool.run(batch, { name: 'play' }),
    climb: (climb) => pool.run(climb, { name: 'climb' }),
    weigh: (weighing) => pool.run(weighing, { name: 'weigh' }),
  };
  const show = progressBar(process.stderr);
  show(0);
  try {
    return await runLab(settings, jobs, show);
  } finally {
    await pool.destroy();
  }
}

/** Returns the exit status. */
export async function runLabCommand(settings: LabSettings, threads: number, folder: string): Promise<number> {
  const [json, html] = [join(folder, 'report.json'), join(folder, 'report.html')];
  try {
    // Before the run, so that a bad folder does not cost its results.
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
    const report = await runOnThreads(settings, threads);
    for (const { name, wanted, found, holds } of report.targets)
      console.log(`${holds ? 'holds ' : 'MISSED'}  ${name}: ${found}; wanted ${wanted}`);
    await writeFile(json, `${JSON.stringify(report, null, 2)}\n`);
    await writeFile(html, reportPage(report));
    console.log(`These figures come from AI play. Wrote ${json} and ${html}.`);
    return report.targets.every(({ holds }) => holds) ? 0 : 1;
  } catch (error) {
    console.error(
      `Cannot make a report in ${folder}: ${error instanceof Error ? error.message : String(error)}`,
    );
    return 2;
  }
}
