import { counted } from '@parlor/ui';
import { CloudOff } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './unsent-note.module.css';
import { useClears } from './use-clears';

export function UnsentNote(): ReactNode {
  const { unsent, stalled } = useClears();
  if (!stalled || unsent.length === 0) return null;
  return (
    <p role="status" className={styles.note}>
      <CloudOff size={16} aria-hidden />
      {counted(unsent.length, 'clear is', 'clears are')} kept on this device, and will be sent when Parlor can
      be reached.
    </p>
  );
}
