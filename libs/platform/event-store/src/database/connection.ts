import pg from 'pg';

type Callback = (error: Error) => void;

/** A client that sees each statement before it is sent. */
export abstract class Connection extends pg.Client {
  /** Whether a statement that is prepared now will still be there for the next transaction. */
  keepsStatements = true;

  /** The text to send instead, or the error to answer with. */
  protected abstract review(text: string): string | Error;

  override query<Result>(statement: unknown, ...rest: unknown[]): Result {
    const config = typeof statement === 'string' ? { text: statement } : (statement as pg.QueryConfig);
    const text = this.review(config.text);
    if (typeof text === 'string') return Reflect.apply(super.query, this, [{ ...config, text }, ...rest]);
    const callback = rest.find((one): one is Callback => typeof one === 'function');
    return (callback ? process.nextTick(callback, text) : Promise.reject(text)) as Result;
  }
}
