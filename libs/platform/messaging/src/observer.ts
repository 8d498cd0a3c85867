/** A request or a socket frame at the gateway; a call or an event at a service. */
export type OperationKind = 'http' | 'frame' | 'call' | 'event';

export interface Operation {
  /** What to pass on to the work that this leads to. */
  readonly cause: string | undefined;
  /** Takes an HTTP status, whatever its kind. */
  end(status: number): void;
}

/** Is told of each piece of work, to count, time, log and trace it. */
export interface Observer {
  /** `name` becomes a label, so it must come from the code and never from a client. */
  begin(kind: OperationKind, name: string, cause: string | undefined): Operation;
}

export const UNOBSERVED: Observer = { begin: (_kind, _name, cause) => ({ cause, end: () => undefined }) };
