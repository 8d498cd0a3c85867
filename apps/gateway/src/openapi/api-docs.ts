import type { NestFastifyApplication } from '@nestjs/platform-fastify';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { API_PREFIX } from '@parlor/contracts';
import { policyForStylesIn } from '../http/security-headers';
import { openApiDocument } from './document';

const DOCS_PATH = '/api/docs';
const DOCUMENT_PATH = `${API_PREFIX}/openapi.json`;

export const isApiDocs = (route: string): boolean => route === DOCUMENT_PATH || route.startsWith(DOCS_PATH);

export function serveApiDocs(app: NestFastifyApplication): void {
  const fastify = app.getHttpAdapter().getInstance();
  fastify.addHook('onSend', ({ routeOptions }, reply, payload, done) => {
    const isPage = routeOptions.url?.startsWith(DOCS_PATH) && reply.getHeader('content-type') === 'text/html';
    if (isPage) void reply.header('content-security-policy', policyForStylesIn(String(payload)));
    done();
  });
  SwaggerModule.setup(DOCS_PATH, app, () => openApiDocument() as OpenAPIObject, {
    raw: ['json'],
    jsonDocumentUrl: DOCUMENT_PATH,
    customSiteTitle: 'Parlor API',
    // The usual layout would send our address to a validator on another host, and inject a style with its logo.
    swaggerOptions: { validatorUrl: null, layout: 'BaseLayout' },
  });
}
