import { chownSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from '@parlor/testbed';
import { type Container, isParlor, mapValues } from './container';
import type { Image } from './image';

/** A container's process as this machine can run it. */
export interface Staged {
  readonly container: Container;
  readonly command: string[];
  readonly healthCommand?: string[];
  readonly options: { cwd: string; env: NodeJS.ProcessEnv; uid?: number; gid?: number };
  originOf(port: number | undefined): string;
}

/**
 * Stands in for an engine's networks and mounts: each port becomes a free one on loopback, and each mounted
 * path moves into `folder`. Nothing else in a command or a setting changes.
 */
export async function stage(
  containers: readonly Container[],
  image: Image,
  folder: string,
  elsewhere: Record<string, number>,
): Promise<Staged[]> {
  const [ports, addresses] = [new Map<string, number>(), new Map(Object.entries(elsewhere))];
  for (const container of containers) {
    for (const port of container.ports) {
      let free = await freePort();
      while ([...ports.values()].includes(free)) free = await freePort();
      ports.set(`${container.name}:${port}`, free);
    }
    for (const [address, port] of Object.entries(container.addresses))
      if (!addresses.has(address)) addresses.set(address, ports.get(`${container.name}:${port}`) ?? 0);
  }
  const [uid = 0, gid = 0] = image.user.split(':').map(Number);
  // Anyone else is not root already, and may not become another user.
  const user = process.getuid?.() === 0 ? { uid, gid } : undefined;

  return containers.map((container) => {
    const root = join(folder, container.name);
    const own = (port: string | number | undefined): number | undefined =>
      ports.get(`${container.name}:${port}`);
    const mounts = [...Object.keys(container.files), ...container.folders];
    const dial = (address: string): string => {
      if (!addresses.has(address)) throw new Error(`${container.name} finds nothing at ${address}.`);
      return `127.0.0.1:${addresses.get(address)}`;
    };
    const localise = (text: string): string =>
      text.replace(
        /(?<=\/\/|@)[a-z][\w.-]*(:\d+)?(?![\w.:-]*@)\b|(?<![\w:/])\/[\w./-]+|\b0\.0\.0\.0|\b\d{4}\b/g,
        (part) => {
          if (part === '0.0.0.0') return '127.0.0.1';
          if (/^\d/.test(part)) return String(own(part) ?? part);
          if (!part.startsWith('/')) return dial(part);
          if (part.startsWith(`${image.workdir}/`)) return join(image.root, part);
          return mounts.includes(part) ? join(root, part) : part;
        },
      );

    for (const path of ['/', ...container.folders]) {
      mkdirSync(join(root, path), { recursive: true });
      if (user && path !== '/') chownSync(join(root, path), uid, gid);
    }
    for (const [path, text] of Object.entries(container.files)) {
      mkdirSync(dirname(join(root, path)), { recursive: true });
      writeFileSync(join(root, path), path.endsWith('.conf') ? localise(text) : text);
    }
    const ours = isParlor(container);
    const given = { ...(ours && image.env), ...container.env };
    const env = mapValues(given, (value, name) =>
      container.secretEnv.includes(name) ? value : localise(value),
    );
    return {
      container,
      command: [...(ours ? image.entrypoint : []), ...container.command].map(localise),
      healthCommand: container.healthCommand?.map(localise),
      options: {
        ...user,
        cwd: ours ? join(image.root, image.workdir) : root,
        env: { ...env, PATH: `${dirname(process.execPath)}:${process.env.PATH}:/usr/sbin` },
      },
      originOf: (port) => `http://127.0.0.1:${own(port)}`,
    };
  });
}
