import type { ExecutionContext } from '@nestjs/common';
import { type Admin, hasBody, Problem, type Route, type RoutedEndpoint } from '@parlor/contracts';
import type { FastifyRequest } from 'fastify';

export const ENDPOINT = Symbol('endpoint');

export interface ApiRequest extends FastifyRequest {
  /** These are set by the access guard. */
  playerId: string | null;
  sessionId?: string;
  admin?: Admin;
  /** Goes with every call made for this request. */
  cause?: string;
}

export const endpointOf = (context: ExecutionContext): RoutedEndpoint | undefined =>
  Reflect.getMetadata(ENDPOINT, context.getHandler()) as RoutedEndpoint | undefined;

/** The fields of the path, and of the query or the body, unchecked. */
export function fieldsOf({ params, query, body = {} }: FastifyRequest, route: Route): object {
  if (typeof body !== 'object' || body === null || Array.isArray(body)) {
    throw new Problem(400, 'invalid_request', 'The body must be a JSON object.');
  }
  // A DELETE's fields may come either way: to ignore its body would be to ignore an `expectedRevision`.
  const fields = hasBody(route) ? body : { ...(query as object), ...body };
  return { ...fields, ...(params as object) };
}
