import { Problem } from '@parlor/contracts';
import type { FastifyInstance } from 'fastify';

export const MAX_BODY_BYTES = 128 * 1024;

function parseJson(text: string): unknown {
  const json = text.replace(/^\ufeff/, '').trim();
  try {
    return json === '' ? undefined : JSON.parse(json);
  } catch {
    throw new Problem(400, 'malformed_json', 'The body is not valid JSON.');
  }
}

/** Only JSON is read, which also keeps other sites' forms from posting here. An empty body is no body. */
export function readJsonBodies(fastify: FastifyInstance): void {
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser('application/json', { parseAs: 'string' }, async (_: unknown, text: string) =>
    parseJson(text),
  );
  fastify.addContentTypeParser('*', { parseAs: 'buffer' }, async (_: unknown, body: Buffer) => {
    if (body.length === 0) return undefined;
    throw new Problem(
      415,
      'unsupported_media_type',
      'Send the body as JSON, with Content-Type: application/json.',
    );
  });
}
