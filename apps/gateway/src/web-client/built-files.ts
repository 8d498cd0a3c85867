import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** For assets, which Vite names by their content. */
export const CACHE_FOREVER = { immutable: true, maxAge: '1y' };

/** Beside the server's bundle, in `dist`. */
export const folderOf = (client: 'web' | 'admin'): string =>
  fileURLToPath(new URL(`../${client}`, import.meta.url));

/** Lets these routes' `sendFile` answer from a client's build, with the compressed copy if there is one. */
export async function sendFilesOf(client: 'web' | 'admin', routes: FastifyInstance): Promise<void> {
  await routes.register(fastifyStatic, {
    root: folderOf(client),
    serve: false,
    suppressWarning: true,
    preCompressed: true,
  });
}
