import {
  applyDecorators,
  createParamDecorator,
  type ExecutionContext,
  Header,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';
import {
  API_PREFIX,
  type Call,
  type Endpoint,
  hasBody,
  parseOrRefuse,
  Problem,
  type RoutedEndpoint,
} from '@parlor/contracts';
import type { FastifyRequest } from 'fastify';

const ENDPOINT = Symbol('endpoint');

export interface ApiRequest extends FastifyRequest {
  /** Set by the access guard. */
  playerId: string | null;
  sessionId?: string;
  /** Goes with every call made for this request. */
  cause?: string;
}

/** Puts a method on its endpoint's route, behind that endpoint's access rule and limits. */
export function Serves(endpoint: Endpoint): MethodDecorator {
  const { method, path, status = 200 } = (endpoint as RoutedEndpoint).http;
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path: API_PREFIX + path }),
    HttpCode(status),
    Header('content-type', 'application/json; charset=utf-8'),
    Header('cache-control', 'no-store'),
    SetMetadata(ENDPOINT, endpoint),
  );
}

export const endpointOf = (context: ExecutionContext): RoutedEndpoint | undefined =>
  Reflect.getMetadata(ENDPOINT, context.getHandler()) as RoutedEndpoint | undefined;

/** The caller, and the input from the path and the query or body, checked against the contract. */
export const Checked = createParamDecorator((_: unknown, context: ExecutionContext): Call<Endpoint> => {
  const { playerId, cause, params, query, body = {} } = context.switchToHttp().getRequest<ApiRequest>();
  const { http, input } = endpointOf(context) as RoutedEndpoint;
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Problem(400, 'invalid_request', 'The body must be a JSON object.');
  }
  // A DELETE's fields may come either way: to ignore its body would be to ignore an `expectedRevision`.
  const fields = hasBody(http) ? body : { ...(query as object), ...body };
  return { playerId, cause, input: parseOrRefuse(input, { ...fields, ...(params as object) }) };
});
