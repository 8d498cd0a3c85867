import { PageHeader, Panel } from '@parlor/ui';
import type { ReactNode } from 'react';
import styles from './access.module.css';

interface AccessPageProps {
  readonly title: string;
  readonly subtitle?: string;
  readonly footer?: ReactNode;
  readonly children: ReactNode;
}

export function AccessPage({ title, subtitle, footer, children }: AccessPageProps): ReactNode {
  return (
    <div className={styles.page}>
      <PageHeader title={title} subtitle={subtitle} />
      <Panel>{children}</Panel>
      {footer && <p className={styles.footer}>{footer}</p>}
    </div>
  );
}
