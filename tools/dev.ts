import { parlorDaemon } from '@parlor/testbed';
import { context, type Plugin } from 'esbuild';
import { createServer, type ProxyOptions } from 'vite';
import { parlorBundle } from './server-bundle';

const PAGE_PORT = Number(process.env.PORT ?? 3000);
const SERVER_PORT = PAGE_PORT + 1;
const DASHBOARD_PORT = PAGE_PORT + 2;

const server = parlorDaemon(['start'], { ...process.env, PORT: String(SERVER_PORT) }, (text) => {
  process.stdout.write(
    text.replace(/Parlor is ready at.*/, `Parlor is ready at http://127.0.0.1:${PAGE_PORT}`),
  );
});

const restartOnBuild: Plugin = {
  name: 'restart',
  setup(build) {
    build.onEnd(async ({ errors }) => {
      if (errors.length > 0) return;
      await server.stop();
      await server.start().catch(() => console.error('The server stopped. Save a file to try again.'));
    });
  },
};

const to = (port: number): ProxyOptions => ({ target: `http://127.0.0.1:${port}`, ws: true });

async function servePages(app: string, port: number, proxy?: Record<string, ProxyOptions>): Promise<void> {
  const server = { host: '127.0.0.1', port, strictPort: true, proxy };
  await (await createServer({ root: `apps/${app}`, server })).listen();
}

/** Vite serves both clients and reloads them in place; the server is rebuilt and restarted behind them. */
async function main(): Promise<void> {
  const bundle = parlorBundle();
  await (await context({ ...bundle, plugins: [...(bundle.plugins ?? []), restartOnBuild] })).watch();
  await servePages('admin', DASHBOARD_PORT);
  await servePages('web', PAGE_PORT, { '/api': to(SERVER_PORT), '/admin': to(DASHBOARD_PORT) });
  process.once('SIGINT', () => void server.stop().then(() => process.exit()));
}

void main();
