import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';

const POLICY = {
  'default-src': "'none'",
  'script-src': "'self'",
  'style-src': "'self'",
  'img-src': "'self' data:",
  'font-src': "'self'",
  'connect-src': "'self'",
  'worker-src': "'self'",
  'manifest-src': "'self'",
  'base-uri': "'none'",
  'form-action': "'self'",
  'frame-ancestors': "'none'",
};

const written = (policy: typeof POLICY): string =>
  Object.entries(policy)
    .map((directive) => directive.join(' '))
    .join('; ');

const HEADERS = {
  'content-security-policy': written(POLICY),
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'permissions-policy': 'camera=(), geolocation=(), microphone=(), payment=()',
  'referrer-policy': 'same-origin',
  'x-content-type-options': 'nosniff',
  'x-frame-options': 'DENY',
};

/** The policy, with leave for exactly the inline styles of a page that a library wrote. Never give it users' text. */
export function policyForStylesIn(html: string): string {
  const hashes = [...html.matchAll(/<style>([^<]*)<\/style>| style="([^"]*)"/g)].map(
    ([, sheet, attribute = '']) =>
      `'sha256-${createHash('sha256')
        .update(sheet ?? attribute)
        .digest('base64')}'`,
  );
  return written({ ...POLICY, 'style-src': ["'self'", "'unsafe-hashes'", ...hashes].join(' ') });
}

export function sendSecurityHeaders(fastify: FastifyInstance): void {
  fastify.addHook('onRequest', (request, reply, done) => {
    void reply.headers(HEADERS);
    if (request.protocol === 'https') void reply.header('strict-transport-security', 'max-age=15552000');
    done();
  });
}
