import type { ServerFrame } from '@parlor/contracts';
import { useEffect, useEffectEvent } from 'react';

type Frame = Extract<ServerFrame, { type: 'matched' | 'emote' }>;

const listeners = new Set<(frame: Frame) => void>();

export function passOn(frame: Frame): void {
  for (const listener of listeners) listener(frame);
}

/** Hears the socket's passing frames of one type, for as long as the component is shown. */
export function useFrames<Type extends Frame['type']>(
  type: Type,
  onFrame: (frame: Extract<Frame, { type: Type }>) => void,
): void {
  const hear = useEffectEvent((frame: Frame) => {
    if (frame.type === type) onFrame(frame as Extract<Frame, { type: Type }>);
  });
  useEffect(() => {
    const listener = (frame: Frame): void => hear(frame);
    listeners.add(listener);
    return () => void listeners.delete(listener);
  }, []);
}
