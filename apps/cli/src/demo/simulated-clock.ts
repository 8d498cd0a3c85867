/**
 * Replaces this process's `Date`, and returns the means to move it on. Only `parlor demo` loads this, and it
 * opens no port and joins no bus. The time that it shows is never ahead of the real one.
 */
export function simulateClock(start: number): (instant: number) => void {
  const realNow = Date.now;
  let offset = Math.min(0, start - realNow());
  const now = (): number => realNow() + offset;
  globalThis.Date = new Proxy(Date, {
    construct: (RealDate, args) => Reflect.construct(RealDate, args.length > 0 ? args : [now()]) as Date,
    get: (RealDate, key) => (key === 'now' ? now : Reflect.get(RealDate, key)),
  });
  return (instant) => void (offset = Math.min(0, Math.max(offset, instant - realNow())));
}
