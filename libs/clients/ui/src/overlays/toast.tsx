import { CircleAlert, CircleCheck } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useSyncExternalStore } from 'react';
import styles from './toast.module.css';

interface Toast {
  readonly message: string;
  readonly tone: 'success' | 'error';
}

const SHOWN_MS = { success: 3500, error: 6500 };
const listeners = new Set<() => void>();
let shown: readonly Toast[] = [];

function show(toasts: readonly Toast[]): void {
  shown = toasts;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

export function toast(message: string, tone: Toast['tone'] = 'success'): void {
  const added = { message, tone };
  show([...shown.filter((other) => other.message !== message).slice(-2), added]);
  setTimeout(() => show(shown.filter((other) => other !== added)), SHOWN_MS[tone]);
}

export function Toasts(): ReactNode {
  const toasts = useSyncExternalStore(subscribe, () => shown);
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Only the newest popover lies above an open dialog.
    ref.current?.togglePopover?.(false);
    ref.current?.togglePopover?.(true);
  }, [toasts]);
  return (
    <div ref={ref} popover="manual" className={styles.toasts} aria-live="polite">
      {toasts.map(({ message, tone }) => (
        <p key={message} className={styles[tone]}>
          {tone === 'error' ? <CircleAlert size={18} aria-hidden /> : <CircleCheck size={18} aria-hidden />}
          {message}
        </p>
      ))}
    </div>
  );
}
