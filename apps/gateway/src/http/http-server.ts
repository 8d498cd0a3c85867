import { IncomingMessage, type Server, STATUS_CODES } from 'node:http';
import type { Socket } from 'node:net';
import { FastifyAdapter } from '@nestjs/platform-fastify';
import { Problem } from '@parlor/contracts';
import type { Log } from '@parlor/service-kit';
import type { FastifyReply } from 'fastify';
import type { ProxyTrust } from '../limits/proxies';
import { MAX_BODY_BYTES } from './bodies';
import { problemJson, sendProblem, toProblem } from './problem.filter';

const REQUEST_TIMEOUT_MS = 30_000;
const CLOSE_IDLE_EVERY_MS = 50;
/** Longer than a call to a service may take. */
const CLOSE_ALL_AFTER_MS = 6000;

/** Node would hand every offer of an upgrade to the socket server, such as the HTTP/2 that Java's client offers. */
class OnlyWebSocketsUpgrade extends IncomingMessage {
  declare private offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

function unreadable(code: string | undefined): Problem {
  if (code === 'HPE_HEADER_OVERFLOW')
    return new Problem(431, 'headers_too_large', 'The address and headers are too long.');
  if (code === 'ERR_HTTP_REQUEST_TIMEOUT')
    return new Problem(408, 'request_timeout', 'The request took too long to arrive.');
  return new Problem(400, 'malformed_request', 'The request is not valid HTTP.');
}

function refuseUnreadable({ code }: { code?: string }, socket: Socket): void {
  const problem = unreadable(code);
  const head = `HTTP/1.1 ${problem.status} ${STATUS_CODES[problem.status]}\r\nConnection: close\r\nContent-Type: application/problem+json`;
  const body = problemJson(problem);
  if (socket.writable) socket.write(`${head}\r\nContent-Length: ${body.length}\r\n\r\n${body}`);
  socket.destroy();
}

export const httpServer = (log: Log, trustProxy: ProxyTrust): FastifyAdapter =>
  new FastifyAdapter({
    http: { IncomingMessage: OnlyWebSocketsUpgrade },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    trustProxy,
    forceCloseConnections: 'idle',
    return503OnClosing: false,
    clientErrorHandler: refuseUnreadable,
    frameworkErrors: (error: Error, _request: unknown, reply: FastifyReply) =>
      sendProblem(reply, toProblem(error, log)),
  });

/** A closing server would wait for connections that fall idle later, and for those that never send anything. */
export async function hangUpWhile(server: Server, closing: Promise<void>): Promise<void> {
  const idle = setInterval(() => server.closeIdleConnections(), CLOSE_IDLE_EVERY_MS);
  const all = setTimeout(() => server.closeAllConnections(), CLOSE_ALL_AFTER_MS);
  await closing.finally(() => {
    clearInterval(idle);
    clearTimeout(all);
  });
}
