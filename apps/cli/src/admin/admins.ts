import { randomBytes } from 'node:crypto';
import type { ParlorApi } from '@parlor/client';
import { addAdmin, type AdminRole, listAdmins, removeAdmin, resetAdminPassword } from '@parlor/contracts';
import { withParlor } from '../running-parlor';
import { readPassword } from './read-password';

export interface AdminOptions {
  readonly url?: string;
  readonly reason: string;
  readonly role: AdminRole;
  readonly passwordStdin?: boolean;
  readonly json?: boolean;
}

function settingPassword(
  { url, passwordStdin }: AdminOptions,
  done: string,
  set: (api: ParlorApi, password: string) => Promise<unknown>,
): Promise<void> {
  return withParlor(url, async (api, origin) => {
    const password = passwordStdin ? await readPassword(process.stdin) : randomBytes(12).toString('hex');
    await set(api, password);
    console.log(`${done} Sign in at ${origin}/admin`);
    if (!passwordStdin) console.log(`Password, shown only this once: ${password}`);
  });
}

export function add(name: string, options: AdminOptions): Promise<void> {
  const { role, reason } = options;
  return settingPassword(options, `Added the ${role} ${name}.`, (api, password) =>
    api.call(addAdmin, { name, role, password, reason }),
  );
}

export const resetPassword = (name: string, options: AdminOptions): Promise<void> =>
  settingPassword(options, `Changed the password of ${name}.`, (api, password) =>
    api.call(resetAdminPassword, { name, password, reason: options.reason }),
  );

export const remove = (name: string, { url, reason }: AdminOptions): Promise<void> =>
  withParlor(url, async (api) => {
    await api.call(removeAdmin, { name, reason });
    console.log(`Removed ${name}.`);
  });

export const list = ({ url, json }: AdminOptions): Promise<void> =>
  withParlor(url, async (api) => {
    const { items } = await api.call(listAdmins);
    const width = Math.max(...items.map(({ name }) => name.length));
    const lines = items.map(
      ({ name, role, signedInAt, locked }) =>
        `${name.padEnd(width)}  ${role.padEnd(8)}  ${signedInAt ? `last signed in ${signedInAt}` : 'never signed in'}${locked ? ', locked until reset-password' : ''}`,
    );
    console.log(json ? JSON.stringify({ items }) : lines.join('\n') || 'There is no admin yet.');
  });
