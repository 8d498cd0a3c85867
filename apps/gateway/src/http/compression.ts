import fastifyCompress from '@fastify/compress';
import type { FastifyInstance } from 'fastify';

/** Above a battle's view, so that a move costs no more, and above every reply that holds a token. */
const SMALLEST_BYTES = 8192;

/** For the routes added after it. */
export async function compressLargeReplies(fastify: FastifyInstance): Promise<void> {
  await fastify.register(fastifyCompress, {
    threshold: SMALLEST_BYTES,
    encodings: ['br', 'gzip'],
    globalDecompression: false,
  });
}
