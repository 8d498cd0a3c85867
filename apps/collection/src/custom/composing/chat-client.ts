import { setTimeout as sleep } from 'node:timers/promises';
import type { ModelSettings } from '../custom-settings';
import { type Answer, askedWaitMs, failureOf, mayPass } from './chat-errors';
import { ModelFailure } from './model-failure';

const MAX_RETRIES = 2;
const FIRST_PAUSE_MS = 400;
const MAX_REPLY_BYTES = 128 * 1024;
/** Far more than a card needs, because a reasoning model's thinking counts too. */
const MAX_TOKENS = 3000;

export interface Chat {
  readonly messages: readonly { readonly role: 'system' | 'user'; readonly content: string }[];
  readonly responseFormat: object;
}

/** Compatible servers differ in which of the newer parameters they take. */
interface Dialect {
  readonly takesFormat: boolean;
  readonly tokenLimit: 'max_completion_tokens' | 'max_tokens';
}

/** A plainer way to ask, if the answer suggests that the server did not understand this one. */
function plainer(dialect: Dialect, { status, body }: Answer): Dialect | undefined {
  const isRejection = status === 400 || status === 422;
  if (!isRejection && status !== 500) return undefined;
  if (dialect.takesFormat && /response_format|json_schema/.test(body))
    return { ...dialect, takesFormat: false };
  if (dialect.tokenLimit !== 'max_tokens' && body.includes(dialect.tokenLimit))
    return { ...dialect, tokenLimit: 'max_tokens' };
  return isRejection && dialect.takesFormat ? { ...dialect, takesFormat: false } : undefined;
}

async function readBounded({ body }: Response): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (body ?? []) as AsyncIterable<Uint8Array>) {
    bytes += chunk.length;
    if (bytes > MAX_REPLY_BYTES) throw new ModelFailure('model_bad_reply', 'The reply is too large');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

/** Calls `POST /chat/completions`. One deadline covers every try and every wait between them. */
export class ChatClient {
  private readonly url: URL;
  private dialect: Dialect = { takesFormat: true, tokenLimit: 'max_completion_tokens' };

  constructor(private readonly settings: ModelSettings) {
    this.url = new URL(settings.baseUrl);
    this.url.pathname = this.url.pathname.replace(/(\/chat\/completions)?\/*$/, '/chat/completions');
  }

  /** Gives the body of a successful reply, or rejects with a `ModelFailure`. */
  async complete(chat: Chat): Promise<string> {
    const deadline = performance.now() + this.settings.timeoutMs;
    const signal = AbortSignal.timeout(this.settings.timeoutMs);
    let { dialect } = this;
    for (let retries = 0; ;) {
      const answer = await this.post(chat, dialect, signal);
      if (answer?.status === 200) {
        this.dialect = dialect;
        return answer.body;
      }
      const failure = answer
        ? failureOf(answer)
        : new ModelFailure('model_unavailable', 'The connection failed');
      const next = answer && failure.code !== 'model_refused' && plainer(dialect, answer);
      if (next) {
        dialect = next;
        continue;
      }
      const backoff = FIRST_PAUSE_MS * 2 ** retries * (1 - Math.random() / 4);
      const pause = Math.max(backoff, answer ? askedWaitMs(answer.headers, Date.now()) : 0);
      if (!mayPass(failure) || ++retries > MAX_RETRIES || performance.now() + pause >= deadline)
        throw failure;
      await sleep(pause);
    }
  }

  /** Gives nothing if the connection failed. */
  private async post(chat: Chat, dialect: Dialect, signal: AbortSignal): Promise<Answer | undefined> {
    const { name, key } = this.settings;
    try {
      const response = await fetch(this.url, {
        method: 'POST',
        headers: { 'content-type': 'application/json', ...(key && { authorization: `Bearer ${key}` }) },
        body: JSON.stringify({
          model: name,
          messages: chat.messages,
          [dialect.tokenLimit]: MAX_TOKENS,
          ...(dialect.takesFormat && { response_format: chat.responseFormat }),
        }),
        // The thought goes to the address that the operator named, and nowhere else.
        redirect: 'manual',
        signal,
      });
      return { status: response.status, headers: response.headers, body: await readBounded(response) };
    } catch (error) {
      if (error instanceof ModelFailure) throw error;
      if (signal.aborted) throw new ModelFailure('model_timeout', 'The deadline passed');
      return undefined;
    }
  }
}
