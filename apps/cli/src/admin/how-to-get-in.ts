import { relative } from 'node:path';

const SETTINGS_THAT_FIND_PARLOR = ['HOST', 'PORT', 'DATA_DIR'] as const;

const quoted = (word: string): string =>
  /^[\w./:@-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** With a command that can be pasted into another terminal. It never prints a secret, since output gets logged. */
export function howToGetIn(address: string, env: NodeJS.ProcessEnv, script: string): string {
  const settings = SETTINGS_THAT_FIND_PARLOR.flatMap((name) =>
    env[name] ? `${name}=${quoted(env[name])}` : [],
  );
  const program = script.endsWith('.js') ? `node ${quoted(relative('.', script))}` : 'parlor';
  const token = env.ADMIN_TOKEN ? ', with ADMIN_TOKEN set' : '';
  return [
    `The dashboard is at ${address}/admin. To get in, run this in another terminal${token}:`,
    `  ${[...settings, program].join(' ')} admin add YOUR_NAME --role operator`,
  ].join('\n');
}
