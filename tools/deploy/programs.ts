import { execFile, type ExecFileOptions } from 'node:child_process';
import { findProgram, missingServers } from '@parlor/testbed';

const LIMIT_MS = 10 * 60_000;
const FROM_CONDA = {
  'kube-apiserver': 'kubernetes-server',
  kubectl: 'kubernetes-client',
  etcd: 'etcd',
  kustomize: 'kustomize',
  'docker-compose': 'docker-compose',
};
const FROM_DEBIAN = { promtool: 'prometheus', openssl: 'openssl' };

const lacking = (packages: Record<string, string>): string =>
  Object.entries(packages)
    .flatMap(([program, name]) => (findProgram(program) ? [] : [name]))
    .join(' ');

/** How to get each program that the checks need and this machine lacks. */
export function missingPrograms(): string[] {
  const [conda, debian] = [lacking(FROM_CONDA), lacking(FROM_DEBIAN)];
  return [
    conda && `Run "micromamba create -p <folder> -c conda-forge ${conda}", and put <folder>/bin on the PATH.`,
    debian && `Run "sudo apt-get install --no-install-recommends ${debian}".`,
    missingServers(),
  ].filter((hint): hint is string => Boolean(hint));
}

/** Gives what it printed, or rejects with all that it said. */
export function run(
  [command = '', ...args]: readonly string[],
  { input, ...options }: ExecFileOptions & { input?: string } = {},
): Promise<string> {
  return new Promise((resolve, reject) => {
    const limits = { timeout: LIMIT_MS, maxBuffer: 2 ** 26, encoding: 'utf8' } as const;
    const child = execFile(findProgram(command) ?? command, args, { ...options, ...limits }, (error, out) =>
      error ? reject(new Error(`${error.message}${out}`)) : resolve(out),
    );
    child.stdin?.on('error', () => undefined).end(input);
  });
}
