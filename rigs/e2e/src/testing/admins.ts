import { randomUUID } from 'node:crypto';
import { ParlorApi } from '@parlor/client';
import { addAdmin, type AdminRole } from '@parlor/contracts';
import type { Reachable } from '@parlor/testbed';
import { PASSWORD } from './members';
import { request } from './players';

export const reason = 'Reported by three players';

export const asScript = ({ origin, settings }: Reachable) =>
  new ParlorApi({ origin, token: settings.ADMIN_TOKEN });

/** Holds the cookie that the dashboard would. */
export async function signInAdmin({ origin }: Reachable, name: string, password = PASSWORD) {
  const signedIn = await request(origin, 'POST /auth/admin/sign-in', { body: { name, password } });
  const cookie = signedIn.headers.get('set-cookie')?.split(';')[0];
  return {
    name,
    cookie,
    signedIn,
    request: (route: string, body?: object) => request(origin, route, { cookie, body }),
  };
}
export type SignedInAdmin = Awaited<ReturnType<typeof signInAdmin>>;

export async function newAdmin(parlor: Reachable, role: AdminRole) {
  const name = `${role}-${randomUUID().slice(0, 8)}`;
  await asScript(parlor).call(addAdmin, { name, role, password: PASSWORD, reason: 'New to the team' });
  return signInAdmin(parlor, name);
}
