import { AsyncLocalStorage } from 'node:async_hooks';

// A cause travels with each call and published event: a request id, then a space and a W3C `traceparent` if traced.

export const joinCause = (requestId: string, traceparent: string): string => `${requestId} ${traceparent}`;

export const splitCause = (cause: string): [requestId: string, traceparent?: string] =>
  cause.split(' ') as [string, string?];

const ambient = new AsyncLocalStorage<string | undefined>();

/** The cause of the handler that is running, which its calls, events and log lines take on. */
export const currentCause = (): string | undefined => ambient.getStore();

/** Before Node 24, the first use makes every promise in the process about twice as dear. */
export const withCause = <Result>(cause: string | undefined, work: () => Result): Result =>
  ambient.run(cause, work);
