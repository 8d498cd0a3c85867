import { generateKeyPairSync, randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Daemon, eventually, freePort, makeCertificate } from '@parlor/testbed';
import { run } from './programs';

/** A real Kubernetes API with no nodes behind it: it validates and stores, and runs nothing. */
export interface ApiServer {
  /** With this, kubectl knows no other cluster. */
  readonly env: NodeJS.ProcessEnv;
  kubectl(args: string, input?: string): Promise<string>;
  stop(): Promise<void>;
}

const daemon = (command: string, flags: Record<string, string | number>): Daemon =>
  new Daemon({
    command,
    args: Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ready: /./,
    stopSignal: 'SIGKILL',
  });

export async function startApiServer(folder: string): Promise<ApiServer> {
  const [tls, token, port] = [makeCertificate(folder), randomUUID(), await freePort()];
  const [clients, peers] = [`http://127.0.0.1:${await freePort()}`, `http://127.0.0.1:${await freePort()}`];
  const file = (name: string, text: string): string => {
    writeFileSync(join(folder, name), text, { mode: 0o600 });
    return join(folder, name);
  };
  const { privateKey } = generateKeyPairSync('rsa', { modulusLength: 2048 });
  const signingKey = file('accounts.key', String(privateKey.export({ type: 'pkcs1', format: 'pem' })));
  const etcd = daemon('etcd', {
    'data-dir': join(folder, 'etcd'),
    'listen-client-urls': clients,
    'advertise-client-urls': clients,
    'listen-peer-urls': peers,
    'initial-advertise-peer-urls': peers,
    'initial-cluster': `default=${peers}`,
  });
  const api = daemon('kube-apiserver', {
    'etcd-servers': clients,
    'bind-address': '127.0.0.1',
    'advertise-address': '127.0.0.1',
    'secure-port': port,
    'endpoint-reconciler-type': 'none',
    'service-cluster-ip-range': '10.96.0.0/24',
    'tls-cert-file': tls.cert,
    'tls-private-key-file': tls.key,
    'token-auth-file': file('tokens.csv', `${token},checker,1,system:masters\n`),
    'authorization-mode': 'RBAC',
    'service-account-issuer': 'parlor',
    'service-account-key-file': signingKey,
    'service-account-signing-key-file': signingKey,
  });
  const config = {
    clusters: [
      { name: 'check', cluster: { server: `https://127.0.0.1:${port}`, 'certificate-authority': tls.ca } },
    ],
    users: [{ name: 'check', user: { token } }],
    contexts: [{ name: 'check', context: { cluster: 'check', user: 'check' } }],
    'current-context': 'check',
  };
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    KUBECONFIG: file('kubeconfig', JSON.stringify(config)),
  };
  const kubectl = (args: string, input?: string): Promise<string> =>
    run(['kubectl', ...args.split(' ')], { env, input });
  const stop = async (): Promise<void> => void (await Promise.all([api.stop(), etcd.stop()]));
  await etcd.start();
  await api.start();
  await eventually(() => kubectl('get --raw /readyz'), 180_000).catch(async (error: unknown) => {
    await stop();
    throw new Error(`${String(error)}\n${api.output.slice(-2000)}`);
  });
  return { env, kubectl, stop };
}
