import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

type Body = Record<string, unknown>;

export type ModelReply = (response: ServerResponse, body: Body) => unknown;

/** A stand-in for an OpenAI-compatible server, on loopback. */
export interface ModelServer {
  readonly url: string;
  readonly key: string;
  /** The bodies of the requests since the last `script`. */
  readonly requests: Body[];
  /** Answers with each reply in turn, and then with the last again. */
  script(...replies: ModelReply[]): void;
  stop(): Promise<void>;
}

const KEY = 'sk-test-4f9a1c7e2b';

const send =
  (status: number, body: unknown, headers: Record<string, string> = {}): ModelReply =>
  (response) =>
    response.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));

export const completion = (message: object, finishReason = 'stop'): ModelReply =>
  send(200, {
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 0,
    model: 'scribe',
    choices: [
      {
        index: 0,
        message: { role: 'assistant', content: null, refusal: null, ...message },
        finish_reason: finishReason,
      },
    ],
  });

export const cardReply = (card: object): ModelReply => completion({ content: JSON.stringify(card) });

export const modelError = (
  status: number,
  error: object = {},
  headers?: Record<string, string>,
): ModelReply =>
  send(
    status,
    { error: { message: 'Failed.', type: 'server_error', param: null, code: null, ...error } },
    headers,
  );

function objectionTo({ method, url, headers }: IncomingMessage, body: Body): ModelReply | undefined {
  const type = 'invalid_request_error';
  if (method !== 'POST' || url !== '/v1/chat/completions') return modelError(404, { type });
  if (headers.authorization !== `Bearer ${KEY}`)
    return modelError(401, {
      type,
      code: 'invalid_api_key',
      message: `Incorrect key: ${headers.authorization}`,
    });
  const isChat = headers['content-type'] === 'application/json' && body.model && Array.isArray(body.messages);
  return isChat ? undefined : modelError(400, { type });
}

export async function startModelServer(): Promise<ModelServer> {
  const requests: Body[] = [];
  let replies: ModelReply[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as Body;
    const scripted = replies[requests.push(body) - 1] ?? replies.at(-1) ?? modelError(500);
    await (objectionTo(request, body) ?? scripted)(response, body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    key: KEY,
    requests,
    script(...next) {
      replies = next;
      requests.length = 0;
    },
    async stop() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
