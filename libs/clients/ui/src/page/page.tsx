import { ArrowLeft } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import { Link } from 'react-router';
import { classNames } from '../class-names';
import styles from './page.module.css';
import { usePageTitle } from './page-title';

interface PageHeaderProps {
  readonly title: string;
  readonly subtitle?: ReactNode;
  readonly back?: { readonly to: string; readonly label: string };
  readonly actions?: ReactNode;
}

/** A screen's heading. It names the browser's tab too. */
export function PageHeader({ title, subtitle, back, actions }: PageHeaderProps): ReactNode {
  usePageTitle(title);
  return (
    <header className={styles.header}>
      <div className={styles.heading}>
        {back && (
          <Link to={back.to} className={styles.back}>
            <ArrowLeft size={16} aria-hidden /> {back.label}
          </Link>
        )}
        <h1>{title}</h1>
        {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
      </div>
      {actions && <div className={styles.actions}>{actions}</div>}
    </header>
  );
}

export function Panel({ className, ...rest }: ComponentProps<'section'>): ReactNode {
  return <section className={classNames(styles.panel, className)} {...rest} />;
}

export function Badge({
  tone,
  children,
}: {
  tone?: 'accent' | 'good' | 'danger';
  children: ReactNode;
}): ReactNode {
  return <span className={classNames(styles.badge, tone && styles[tone])}>{children}</span>;
}
