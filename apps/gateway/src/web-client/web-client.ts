import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** Beside the server's bundle, in `dist`. */
const WEB_FOLDER = fileURLToPath(new URL('../web', import.meta.url));
const NOT_A_PAGE = /^\/(api|assets)\/|\.\w+$/;

/** Serves the built client. Any other page address gets `index.html`, whose router takes it from there. */
export async function serveWebClient(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onRequest', (_request, reply, done) => {
    void reply.headers({
      'x-content-type-options': 'nosniff',
      'x-frame-options': 'DENY',
      'referrer-policy': 'same-origin',
    });
    done();
  });
  await fastify.register(async (pages) => {
    await pages.register(fastifyStatic, {
      root: WEB_FOLDER,
      serve: false,
      suppressWarning: true,
      preCompressed: true,
    });
    pages.get('/*', (request, reply) => {
      const [path = '/'] = request.url.split('?');
      if (!NOT_A_PAGE.test(path)) return reply.sendFile('index.html');
      // Vite names each asset by its content.
      return reply.sendFile(path, path.startsWith('/assets/') ? { immutable: true, maxAge: '1y' } : {});
    });
  });
}
