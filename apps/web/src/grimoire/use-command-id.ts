import { useState } from 'react';
import { v4 as newId } from 'uuid';

/** One id until `renew`, so that pressing again after a lost reply never spends twice. */
export function useCommandId(): [commandId: string, renew: () => void] {
  const [commandId, setCommandId] = useState(() => newId());
  return [commandId, () => setCommandId(newId())];
}
