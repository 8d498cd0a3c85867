import type { INestApplication } from '@nestjs/common';
import { type OpenAPIObject, SwaggerModule } from '@nestjs/swagger';
import { API_PREFIX } from '@parlor/contracts';
import { openApiDocument } from './document';

export function serveApiDocs(app: INestApplication): void {
  SwaggerModule.setup('api/docs', app, () => openApiDocument() as OpenAPIObject, {
    raw: ['json'],
    jsonDocumentUrl: `${API_PREFIX}/openapi.json`,
    customSiteTitle: 'Parlor API',
    // Otherwise the page would send our address to a validator on another host.
    swaggerOptions: { validatorUrl: null },
  });
}
