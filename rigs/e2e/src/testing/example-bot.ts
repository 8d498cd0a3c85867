import { becomeBot, createApiToken } from '@parlor/contracts';
import { Daemon } from '@parlor/testbed';
import { newMember, PASSWORD } from './members';

/** Gives a way to run the example as its page says, on a new bot account. It is ended after each test. */
export function withExampleBot() {
  const daemons: Daemon[] = [];
  afterEach(async () => {
    for (const daemon of daemons.splice(0)) {
      // The whole group, since npm does not pass the signal on.
      if (daemon.pid) process.kill(-daemon.pid, 'SIGKILL');
      await daemon.kill();
    }
  });

  return async (parlor: { origin: string }, settings = {}) => {
    const { player: owner } = await newMember(parlor);
    await owner.call(becomeBot, { password: PASSWORD, confirm: true });
    const { id: tokenId, token } = await owner.call(createApiToken, { name: 'Example', password: PASSWORD });
    const env = { ...process.env, PARLOR_URL: parlor.origin, PARLOR_TOKEN: token, ...settings };
    const args = ['run', 'bot', '--ignore-scripts'];
    const daemon = new Daemon({ command: 'npm', args, options: { env, detached: true }, ready: /is ready/ });
    daemons.push(daemon);
    return { owner, tokenId, daemon: await daemon.start() };
  };
}
