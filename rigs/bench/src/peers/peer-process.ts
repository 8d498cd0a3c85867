import { Daemon, freePort, type Server } from '@parlor/testbed';
import type { Processes } from '../process-usage';

export interface PeerProcess {
  readonly port: number;
  readonly processes: Processes;
  stop(): Promise<void>;
}

/** Runs a peer's server, which is given a loopback port and, if it stores anything, a Postgres. */
export async function startPeer(script: string, postgres?: Server): Promise<PeerProcess> {
  const port = await freePort();
  const daemon = await new Daemon({
    command: process.execPath,
    args: [script, String(port), ...(postgres ? [postgres.url] : [])],
    options: { env: { NODE_ENV: 'production' } },
    ready: /listening/,
    onOutput: (text) => void (text.startsWith('listening') || process.stderr.write(text)),
  }).start();
  return {
    port,
    processes: { server: [daemon.pid ?? 0], ...(postgres && { postgres: [postgres.daemon.pid ?? 0] }) },
    stop: () => daemon.kill(),
  };
}
