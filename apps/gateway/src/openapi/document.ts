import {
  API_PREFIX,
  clientFrame,
  hasBody,
  pathParameters,
  problemBody,
  type RoutedEndpoint,
  routedEndpoints,
  serverFrame,
  SOCKET_PATH,
} from '@parlor/contracts';
import { z } from 'zod';

function jsonSchema(schema: z.ZodType, io: 'input' | 'output'): z.core.JSONSchema.BaseSchema {
  const { $schema: _dialect, ...converted } = z.toJSONSchema(schema, {
    io,
    // Replies may gain fields, so a generated client must not refuse the ones it does not know.
    override: ({ jsonSchema: node }) =>
      void (node.additionalProperties === false && delete node.additionalProperties),
  });
  return converted;
}

function operationOf({ name, summary, access, http, input, reply }: RoutedEndpoint): object {
  const { properties = {}, required = [] } = jsonSchema(input, 'input');
  const inPath = pathParameters(http);
  const inBody = Object.keys(properties).filter((field) => hasBody(http) && !inPath.includes(field));
  const body = {
    type: 'object',
    properties: Object.fromEntries(inBody.map((field) => [field, properties[field]])),
    required: required.filter((field) => inBody.includes(field)),
  };
  return {
    operationId: name,
    summary,
    ...(http.ownerOnly && { description: 'An API token may not do this.' }),
    tags: [http.path.split('/')[1]],
    security: access === 'public' ? [] : [{ bearer: [] }],
    parameters: Object.entries(properties)
      .filter(([field]) => !inBody.includes(field))
      .map(([field, schema]) => ({
        name: field,
        in: inPath.includes(field) ? 'path' : 'query',
        required: required.includes(field),
        schema,
      })),
    ...(inBody.length > 0 && {
      requestBody: { required: body.required.length > 0, content: { 'application/json': { schema: body } } },
    }),
    responses: {
      [http.status ?? 200]: {
        description: 'Done',
        content: { 'application/json': { schema: jsonSchema(reply, 'output') } },
      },
      default: {
        description: 'A refusal or a failure',
        content: { 'application/problem+json': { schema: { $ref: '#/components/schemas/Problem' } } },
      },
    },
  };
}

export function openApiDocument(): object {
  const paths: Record<string, Record<string, object>> = {};
  for (const endpoint of routedEndpoints()) {
    const path = API_PREFIX + endpoint.http.path.replace(/:(\w+)/g, '{$1}');
    paths[path] = { ...paths[path], [endpoint.http.method.toLowerCase()]: operationOf(endpoint) };
  }
  return {
    openapi: '3.1.0',
    info: {
      title: 'Parlor',
      version: '1',
      description: `Live play is a WebSocket at ${SOCKET_PATH}: see the ClientFrame and ServerFrame schemas.`,
      license: { name: 'MIT', identifier: 'MIT' },
    },
    servers: [{ url: '/' }],
    paths,
    components: {
      securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } },
      schemas: {
        Problem: jsonSchema(problemBody, 'output'),
        ClientFrame: jsonSchema(clientFrame, 'input'),
        ServerFrame: jsonSchema(serverFrame, 'output'),
      },
    },
  };
}
