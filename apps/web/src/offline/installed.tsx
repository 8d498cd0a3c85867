import { lazy, type ReactNode, Suspense } from 'react';
import { useSignal } from '../device/signal';
import { installation } from './worker/installation';

const Stock = lazy(() => import('./stock').catch(() => ({ default: () => null })));

/** Once the program is on the device, its data follows. */
export function StockWhenInstalled(): ReactNode {
  return <Suspense>{useSignal(installation) !== 'none' && <Stock />}</Suspense>;
}
