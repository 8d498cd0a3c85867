import { ParlorApi } from '@parlor/client';
import { Problem, whoAmI } from '@parlor/contracts';
import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore } from 'react';

const PROBE_MS = 3000;
/** Longer than the server takes to give up on a service. */
const PATIENCE_MS = 10_000;

export const isOnline = (): boolean => onlineManager.isOnline();
export const onOnlineChange = (listener: () => void): (() => void) => onlineManager.subscribe(listener);

/** False when the browser has no network, and when it has one on which Parlor does not answer. */
export const useOnline = (): boolean => useSyncExternalStore(onOnlineChange, isOnline);

export const isOutage = (error: unknown): boolean =>
  error instanceof Problem && (error.status === 0 || error.status >= 500);

export function noteFailure(error: unknown): void {
  if (error instanceof Problem && error.status === 0) onlineManager.setOnline(false);
}

/** For a call that the device can stand in for: a line that has gone silent counts as cut. */
export function patiently<Reply>(call: Promise<Reply>): Promise<Reply> {
  return new Promise<Reply>((resolve, reject) => {
    const timer = setTimeout(reject, PATIENCE_MS, new Problem(0, 'offline', 'Parlor is not answering.'));
    void call.then(resolve, reject).finally(() => clearTimeout(timer));
  }).catch((error: unknown) => {
    noteFailure(error);
    throw error;
  });
}

function probe(): void {
  if (isOnline() || document.hidden) return;
  new ParlorApi().call(whoAmI, {}).then(
    () => onlineManager.setOnline(true),
    () => undefined,
  );
}

setInterval(probe, PROBE_MS);
