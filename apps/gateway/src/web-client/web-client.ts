import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type Endpoint, parseOrRefuse, Problem, type ReplyOf, type RoutedEndpoint } from '@parlor/contracts';
import { Rpc } from '@parlor/messaging';
import type { FastifyRequest } from 'fastify';
import { RateLimiter } from '../limits/rate-limiter';
import { folderOf, CACHE_FOREVER, sendFilesOf } from './built-files';
import { type Preview, previewOf } from './link-previews';
import { FRONT_PAGE, withPreview } from './page-head';

const NOT_A_PAGE = /^\/(api|assets)\/|\.\w+$/;
const PREVIEW_WAIT_MS = 2000;

/** The page is worth more than its title: a refusal, an outage or a slow service leaves the general one. */
function previewFor(app: NestFastifyApplication, request: FastifyRequest): Promise<Preview | undefined> {
  const signal = AbortSignal.timeout(PREVIEW_WAIT_MS);
  async function ask<E extends Endpoint>(endpoint: E, draft: unknown): Promise<ReplyOf<E>> {
    const input = parseOrRefuse(endpoint.input, draft);
    await app.get(RateLimiter).admitRequest(request, endpoint as RoutedEndpoint);
    return (await app.get(Rpc).call<Endpoint>(endpoint, { playerId: null, input, signal })) as ReplyOf<E>;
  }
  const found = previewOf(request.url, ask).catch(() => undefined);
  return Promise.race([found, pause(PREVIEW_WAIT_MS, undefined, { ref: false })]);
}

const readPage = (): Promise<string> =>
  readFile(join(folderOf('web'), 'index.html'), 'utf8').catch(() => {
    throw new Problem(404, 'client_not_built', 'The web client is not built. Run npm run build.');
  });

/** Serves the built client. Any other page address gets `index.html`, whose router takes it from there. */
export async function serveWebClient(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(async (pages) => {
    await sendFilesOf('web', pages);
    pages.get('/*', { compress: false }, async (request, reply) => {
      const [path = '/'] = request.url.split('?');
      if (NOT_A_PAGE.test(path))
        return reply.sendFile(path, path.startsWith('/assets/') ? CACHE_FOREVER : {});
      const [page, preview = FRONT_PAGE] = await Promise.all([readPage(), previewFor(app, request)]);
      void reply.type('text/html; charset=utf-8').header('cache-control', 'no-cache');
      return withPreview(page, preview, `${request.protocol}://${request.host}`);
    });
  });
}
