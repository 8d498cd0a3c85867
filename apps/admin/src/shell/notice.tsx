import { classNames } from '@parlor/ui';
import { Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './notice.module.css';

interface NoticeProps {
  readonly tone?: 'danger';
  readonly icon?: LucideIcon;
  readonly children: ReactNode;
}

export function Notice({ tone, icon: Icon = tone ? TriangleAlert : Info, children }: NoticeProps): ReactNode {
  return (
    <p role={tone ? 'alert' : 'note'} className={classNames(styles.notice, tone && styles.danger)}>
      <Icon size={18} aria-hidden />
      <span>{children}</span>
    </p>
  );
}
