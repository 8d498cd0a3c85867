import { ModelFailure } from './model-failure';

export interface Answer {
  readonly status: number;
  readonly headers: Headers;
  readonly body: string;
}

/** They share the status 429 with a rate limit, but no wait cures them. */
const OUT_OF_QUOTA = /"(insufficient_quota|credit_balance_exhausted|\w+_(spend|usage)_limit_exceeded)"/;
const FILTERED = /"(content_filter|content_policy_violation|invalid_prompt)"/;

/** The least wait that the server asks for. `Retry-After` holds seconds or a date. */
export function askedWaitMs(headers: Headers, now: number): number {
  const after = headers.get('retry-after') ?? '';
  const readings = [
    Number.parseFloat(headers.get('retry-after-ms') ?? ''),
    Number.parseFloat(after) * 1000,
    Date.parse(after) - now,
  ];
  return Math.max(0, readings.find(Number.isFinite) ?? 0);
}

export function failureOf({ status, headers, body }: Answer): ModelFailure {
  const reason = `HTTP ${status}`;
  if (status === 402 || OUT_OF_QUOTA.test(body)) return new ModelFailure('model_out_of_quota', reason);
  if (status === 400 && FILTERED.test(body)) return new ModelFailure('model_refused', reason);
  if (status === 429) {
    const retryAfter = Math.max(1, Math.ceil(askedWaitMs(headers, Date.now()) / 1000));
    return new ModelFailure('model_busy', reason, { retryAfter });
  }
  const passes = status === 408 || status === 409 || status >= 500;
  return new ModelFailure(passes ? 'model_unavailable' : 'model_misconfigured', reason);
}

export const mayPass = ({ code }: ModelFailure): boolean =>
  code === 'model_busy' || code === 'model_unavailable';
