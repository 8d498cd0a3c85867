import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ShareButton } from '../../puzzles/share-button';
import styles from './table.module.css';

export function CopyLink(): ReactNode {
  return (
    <ShareButton
      text={location.origin + location.pathname}
      variant="quiet"
      icon={Link2}
      aria-label="Copy the link"
      title="Copy the link"
      className={styles.tool}
    />
  );
}
