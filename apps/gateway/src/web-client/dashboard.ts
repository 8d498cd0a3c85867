import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { NestFastifyApplication } from '@nestjs/platform-fastify';

/** Beside the server's bundle, in `dist`. */
const ADMIN_FOLDER = fileURLToPath(new URL('../admin', import.meta.url));

/** Serves the dashboard's files, which hold no data. Every other address under `/admin` is one of its pages. */
export async function serveDashboard(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(async (pages) => {
    await pages.register(fastifyStatic, {
      root: ADMIN_FOLDER,
      serve: false,
      suppressWarning: true,
      preCompressed: true,
    });
    pages.get<{ Params: { file: string } }>('/admin/assets/:file', ({ params }, reply) =>
      reply.sendFile(`assets/${params.file}`, { immutable: true, maxAge: '1y' }),
    );
    for (const page of ['/admin', '/admin/*'])
      pages.get(page, (_request, reply) => reply.sendFile('index.html'));
  });
}
