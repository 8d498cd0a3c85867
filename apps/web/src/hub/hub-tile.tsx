import { ChevronRight, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import styles from './hub-tile.module.css';

interface HubTileProps {
  readonly to: string;
  readonly icon: LucideIcon;
  readonly title: string;
  /** A `Badge`, for something that waits for the player. */
  readonly badge?: ReactNode;
  readonly children: ReactNode;
}

export function HubTile({ to, icon: Icon, title, badge, children }: HubTileProps): ReactNode {
  return (
    <Link to={to} className={styles.tile}>
      <span className={styles.emblem}>
        <Icon size={22} strokeWidth={1.8} aria-hidden />
      </span>
      <div className={styles.words}>
        <h2>
          {title} {badge}
        </h2>
        <p>{children}</p>
      </div>
      <ChevronRight size={18} aria-hidden />
    </Link>
  );
}
