import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { CACHE_FOREVER, sendFilesOf } from './built-files';

/** Serves the dashboard's files, which hold no data. Every other address under `/admin` is one of its pages. */
export async function serveDashboard(app: NestFastifyApplication): Promise<void> {
  const fastify = app.getHttpAdapter().getInstance();
  await fastify.register(async (pages) => {
    await sendFilesOf('admin', pages);
    pages.get<{ Params: { file: string } }>('/admin/assets/:file', { compress: false }, ({ params }, reply) =>
      reply.sendFile(`assets/${params.file}`, CACHE_FOREVER),
    );
    for (const page of ['/admin', '/admin/*'])
      pages.get(page, (_request, reply) => reply.sendFile('index.html'));
  });
}
