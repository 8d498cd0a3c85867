import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { getBattle } from '@parlor/contracts';
import {
  availableModes,
  type Deployment,
  migratedPglite,
  eventually,
  missingSmallDisk,
  runParlor,
  type Server,
  SmallDisk,
  startPostgres,
  startSolo,
  untilReady,
} from '@parlor/testbed';
import { withOwn } from '../testing/own-deployment';
import { newGuest, request } from '../testing/players';
import { rowsOf } from '../testing/sql';

const canFill = !missingSmallDisk();
const logOf = ({ daemons }: Deployment) => daemons.map(({ output }) => output).join();
const statusOf = async ({ origin }: Deployment, path: string) => (await fetch(origin + path)).status;

/** While the disk is full, moves are refused and the log says why. Afterwards the battle goes on. */
async function ridesOut(
  parlor: Deployment,
  disk: SmallDisk,
  freeMb: number,
  meanwhile?: () => Promise<void>,
) {
  const player = await newGuest(parlor);
  const view = await player.startBattle({ clock: false });
  disk.fill(freeMb);
  await eventually(async () => expect(await statusOf(parlor, '/readyz')).toBe(503));
  await expect(player.act(view, { type: 'endTurn' })).rejects.toMatchObject({ status: 503 });
  expect((await request(parlor.origin, 'POST /auth/guest', { body: {} })).status).toBe(503);
  expect(await player.call(getBattle, { id: view.id })).toMatchObject({ version: view.version });
  expect(await statusOf(parlor, '/healthz')).toBe(200);
  await eventually(() =>
    expect(logOf(parlor)).toMatch(/disk.* is full.*Writes are refused until there is room/),
  );
  await meanwhile?.();

  disk.makeRoom();
  await untilReady(parlor.origin);
  expect(await player.playToEnd(view.id)).toMatchObject({ status: 'ended' });
  expect(logOf(parlor)).toContain('The disk has room again');
}

(canFill && availableModes().includes('cluster') ? describe : describe.skip)("Postgres's disk", () => {
  let [disk, postgres] = [] as unknown as [SmallDisk, Server];
  const parlor = withOwn(async () => {
    postgres = await startPostgres((disk = new SmallDisk(200)).folder);
    return startSolo({ DATABASE_URL: postgres.url });
  });
  afterAll(async () => {
    await postgres.daemon.stop();
    disk.remove();
  });

  it('stops writes and clocks while it is full, and play goes on when there is room', () =>
    ridesOut(parlor(), disk, 0, async () => {
      const stopped = `SELECT FROM battles.uptime WHERE alive_at < now() - interval '2s'`;
      await eventually(async () => expect(await rowsOf(parlor().settings, stopped)).toHaveLength(1));
    }));
});

(canFill ? describe : describe.skip)("solo mode's disk", () => {
  let disk: SmallDisk;
  const parlor = withOwn(async () => {
    const DATA_DIR = (disk = new SmallDisk(400)).folder;
    cpSync(await migratedPglite(), join(DATA_DIR, 'database'), { recursive: true });
    return startSolo({ DATA_DIR });
  });
  afterAll(() => disk.remove());

  it('stops writes with 15 MB free, and play goes on when there is room', () => ridesOut(parlor(), disk, 15));

  it('stops cleanly with nothing free, says why it will not start, and loses nothing', async () => {
    const player = await newGuest(parlor());
    const [view, [daemon]] = [await player.startBattle({ clock: false }), parlor().daemons];
    disk.fill();
    await daemon!.stop();
    expect(daemon!.exitCode).toBe(0);
    for (const freeMb of [15, 0]) {
      disk.fill(freeMb);
      expect(await runParlor(['start'], parlor().settings)).toMatchObject({
        code: 1,
        stderr: expect.stringMatching(/^[^\n]*(is full \(1\d MB are free|no space left)[^\n]*\n$/),
      });
    }
    disk.makeRoom();
    await daemon!.start();
    expect(await player.call(getBattle, { id: view.id })).toMatchObject({ version: view.version });
  });
});
