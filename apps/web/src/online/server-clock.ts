import { useEffect, useState } from 'react';
import { useLive } from '../server';

const TICK_MS = 500;

/** The server's time, ticking. Null until a socket has told it, because this device's may be wrong. */
export function useServerNow(): number | null {
  const { live, connection } = useLive();
  const [now, setNow] = useState<number | null>(null);
  const told = connection === 'open' || now !== null;
  useEffect(() => {
    if (!live || !told) return;
    const tick = (): void => setNow(live.now());
    const timer = setInterval(tick, TICK_MS);
    tick();
    return () => clearInterval(timer);
  }, [live, told]);
  return now;
}
