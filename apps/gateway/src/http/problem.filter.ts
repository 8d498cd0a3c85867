import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException } from '@nestjs/common';
import { Problem } from '@parlor/contracts';
import { splitCause } from '@parlor/messaging';
import { Log } from '@parlor/service-kit';
import type { FastifyReply } from 'fastify';
import { MAX_BODY_BYTES } from './bodies';
import type { ApiRequest } from './api-request';

export function toProblem(err: unknown, log: Log, cause?: string): Problem {
  if (err instanceof Problem) return err;
  const status = err instanceof HttpException ? err.getStatus() : Number(Object(err).statusCode);
  if (status === 404) return new Problem(404, 'route_not_found', 'There is no such route. See /api/docs.');
  if (status === 413)
    return new Problem(413, 'body_too_large', `A body may have at most ${MAX_BODY_BYTES} bytes.`);
  if (status >= 400 && status < 500) return new Problem(status, 'invalid_request', (err as Error).message);
  log.error({ err, requestId: cause && splitCause(cause)[0] }, 'A request failed');
  return new Problem(500, 'internal_error', 'Something went wrong on our side.');
}

export const problemJson = (problem: Problem): string =>
  JSON.stringify({ title: STATUS_CODES[problem.status], ...problem.toJSON() });

export function sendProblem(reply: FastifyReply, problem: Problem): void {
  const { status, extra } = problem;
  if (status === 401) void reply.header('www-authenticate', 'Bearer');
  if (status === 429 || status === 503) void reply.header('retry-after', extra.retryAfter ?? 1);
  void reply.status(status).type('application/problem+json').send(problemJson(problem));
}

@Catch()
export class ProblemFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    sendProblem(reply, toProblem(error, this.log, (reply.request as ApiRequest | undefined)?.cause));
  }
}
