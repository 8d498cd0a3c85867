import { Problem } from '@parlor/contracts';
import type { FastifyInstance, FastifyRequest } from 'fastify';

declare module 'fastify' {
  interface FastifyRequest {
    bodyBytes?: number;
  }
}

export const MAX_BODY_BYTES = 128 * 1024;

/** It drops a byte order mark. */
const utf8 = new TextDecoder('utf-8', { fatal: true });

function parseJson(body: Buffer): unknown {
  try {
    const json = utf8.decode(body).trim();
    return json === '' ? undefined : JSON.parse(json);
  } catch {
    throw new Problem(400, 'malformed_json', 'The body is not valid JSON in UTF-8.');
  }
}

/** Only JSON is read, which also keeps other sites' forms from posting here. An empty body is no body. */
export function readJsonBodies(fastify: FastifyInstance): void {
  fastify.decorateRequest('bodyBytes', undefined);
  fastify.removeAllContentTypeParsers();
  fastify.addContentTypeParser(
    'application/json',
    { parseAs: 'buffer' },
    async (request: FastifyRequest, body: Buffer) => {
      request.bodyBytes = body.length;
      return parseJson(body);
    },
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
