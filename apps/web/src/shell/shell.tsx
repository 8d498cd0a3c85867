import { SchemeButton } from '@parlor/ui';
import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, useNavigation } from 'react-router';
import { Announcements } from '../moderation/announcements';
import { OfflineStatus } from '../offline/status';
import { FEATURES, inOrder } from './registry';
import styles from './shell.module.css';

export function Shell(): ReactNode {
  const { state } = useNavigation();
  return (
    <div className={styles.shell}>
      <a href="#main" className={styles.skip}>
        Skip to content
      </a>
      {state === 'loading' && <div className={styles.progress} />}
      <header className={styles.header}>
        <Link to="/" className={styles.brand}>
          <img src="/favicon.svg" alt="" width={28} height={28} />
          Parlor
        </Link>
        <nav aria-label="Main" className={styles.nav}>
          {inOrder(FEATURES.flatMap(({ nav }) => nav ?? [])).map(({ to, label, icon: Icon }) => (
            <NavLink key={to} to={to}>
              <Icon size={20} aria-hidden />
              {label}
            </NavLink>
          ))}
        </nav>
        <OfflineStatus />
        <SchemeButton />
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        <Announcements />
        <Outlet />
      </main>
    </div>
  );
}
