import { signal } from '../../device/signal';

/** `outdated` means that a newer version is on the device, and a reload would start it. */
export const installation = signal<'none' | 'ready' | 'outdated'>('none');

const CHECK_MS = 60 * 60_000;
const QUIET_MS = 1000;

/** Resolves once the page has fetched nothing for a moment. */
const untilQuiet = (): Promise<void> =>
  new Promise((resolve) => {
    let timer = setTimeout(done, QUIET_MS);
    const fetches = new PerformanceObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(done, QUIET_MS);
    });
    fetches.observe({ type: 'resource' });
    function done(): void {
      fetches.disconnect();
      resolve();
    }
  });

/** Tells a waiting worker which version this page is. Every later release must answer this message. */
function meet(worker: ServiceWorker | null): void {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: isSame }) => installation.set(isSame ? 'ready' : 'outdated');
  worker?.postMessage(document.querySelector<HTMLScriptElement>('script[type=module]')?.src, [port2]);
}

async function install(): Promise<void> {
  await navigator.serviceWorker.register('/service-worker.js');
  const registration = await navigator.serviceWorker.ready;
  installation.set('ready');
  const follow = (): void =>
    registration.installing?.addEventListener('statechange', () => meet(registration.waiting));
  registration.addEventListener('updatefound', follow);
  follow();
  // A request that wakes the old worker as it hands over can stall the handover for minutes.
  if (registration.waiting) void untilQuiet().then(() => meet(registration.waiting));

  const check = (): void => void (document.hidden || registration.update().catch(() => undefined));
  setInterval(check, CHECK_MS);
  addEventListener('online', check);
  document.addEventListener('visibilitychange', check);
}

/** After the first screen has loaded. Where the browser allows no worker, Parlor needs the network to start. */
export function installForOffline(): void {
  if (import.meta.env.PROD) addEventListener('load', () => void install().catch(() => undefined));
}
