import { exec } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { act, getMe } from '@parlor/contracts';
import { type Daemon, freePort, parlorDaemon, runParlor, temporaryFolder } from '@parlor/testbed';
import { newGuest, request } from '../testing/players';

describe('solo mode, started on a folder that does not exist yet', () => {
  const [parent, commandId] = [temporaryFolder(), randomUUID()];
  const [DATA_DIR, SYNCED_REPORT] = [join(parent, 'my games/é'), join(parent, 'synced')];
  let [daemon, origin] = [undefined as unknown as Daemon, ''];
  const inUse = (holder: string) => ({
    code: 1,
    stderr: `The data folder ${DATA_DIR} is in use by ${holder}: stop it, or set another DATA_DIR.\n`,
  });

  beforeAll(async () => {
    const PORT = String(await freePort());
    const NODE_OPTIONS = `--import=${pathToFileURL('rigs/e2e/src/testing/report-fsync.mjs')}`;
    origin = `http://127.0.0.1:${PORT}`;
    daemon = parlorDaemon(['start'], { DATA_DIR, PORT, NODE_OPTIONS, SYNCED_REPORT, SYNCED_TEXT: commandId });
    await daemon.start();
  });
  afterAll(async () => {
    await daemon.stop();
    rmSync(parent, { recursive: true });
  });

  it('prints its address, and generates secrets that only its owner can read', async () => {
    const files = ['admin-token', 'auth-secret'].map((name) => join(DATA_DIR, name));
    const [token, secret] = files.map((file) => readFileSync(file, 'utf8').trim());
    expect(daemon.output.split('\n')).toEqual([
      `Parlor is ready at ${origin}`,
      expect.stringContaining(`${origin}/admin`),
      expect.stringContaining('admin add'),
      '',
    ]);
    for (const kept of [token, secret]) expect(daemon.output).not.toContain(kept);
    expect(files.map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
    expect(secret).toMatch(/^[\w-]{43}$/);
    expect(secret).not.toBe(token);
    expect((await request(origin, 'GET /admin/parked-events', { token })).status).toBe(200);
  });

  it('prints a command that makes an admin when it is pasted into a shell', async () => {
    const command = daemon.output.split('\n')[2]!.replace('YOUR_NAME', 'ada');
    const { stdout } = await promisify(exec)(command, { env: { PATH: process.env.PATH } });
    const body = { name: 'ada', password: stdout.trim().split(' ').at(-1) };
    expect((await request(origin, 'POST /auth/admin/sign-in', { body })).body.admin).toEqual({
      name: 'ada',
      role: 'operator',
    });
  });

  it('has synced a move to the disk by the time it confirms it', async () => {
    const player = await newGuest({ origin });
    const { id, version, you } = await player.startBattle({ clock: false });
    const action = { type: 'discardCard' as const, instanceId: you.hand[0]!.instanceId };
    expect(existsSync(SYNCED_REPORT)).toBe(false);
    await player.call(act, { id, commandId, expectedVersion: version, action });
    expect(existsSync(SYNCED_REPORT)).toBe(true);
  });

  it.each(['start', 'rebuild battles'])('refuses `parlor %s` on the same folder', async (command) => {
    const second = await runParlor(command.split(' '), { DATA_DIR, PORT: '0' });
    expect(second).toMatchObject(inUse('another Parlor process'));
  });

  it("opens the folder after a crash, once another host's lock is stale, and still knows its players", async () => {
    const [player, lock] = [await newGuest({ origin }), join(DATA_DIR, 'lock')];
    await daemon.kill();
    const leftByTheCrash = readFileSync(lock);
    writeFileSync(lock, 'another-host');
    const anHourAhead = new Date(Date.now() + 3_600_000);
    utimesSync(lock, anHourAhead, anHourAhead);
    expect(await runParlor(['migrate'], { DATA_DIR })).toMatchObject(inUse('Parlor on another-host'));
    utimesSync(lock, 0, 0);
    expect(await runParlor(['migrate', 'battles'], { DATA_DIR })).toMatchObject({ code: 0 });

    writeFileSync(lock, leftByTheCrash);
    await daemon.start();
    expect(await player.call(getMe)).toMatchObject({ id: player.id });
  });
});
