import { parlorDaemon } from '@parlor/testbed';
import { context, type Plugin } from 'esbuild';
import { createServer } from 'vite';
import { parlorBundle } from './server-bundle';

const PAGE_PORT = Number(process.env.PORT ?? 3000);
const SERVER_PORT = PAGE_PORT + 1;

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

/** Vite serves the client and reloads it in place; the server is rebuilt and restarted behind it. */
async function main(): Promise<void> {
  const bundle = parlorBundle();
  await (await context({ ...bundle, plugins: [...(bundle.plugins ?? []), restartOnBuild] })).watch();
  const proxy = { '/api': { target: `http://127.0.0.1:${SERVER_PORT}`, ws: true } };
  const vite = await createServer({
    root: 'apps/web',
    server: { host: '127.0.0.1', port: PAGE_PORT, strictPort: true, proxy },
  });
  await vite.listen();
  process.once('SIGINT', () => void server.stop().then(() => process.exit()));
}

void main();
