import { colourScheme, IconButton, usePreference } from '@parlor/ui';
import { Moon, Sun, SunMoon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, NavLink, Outlet, useNavigation } from 'react-router';
import { FEATURES, inOrder } from './registry';
import styles from './shell.module.css';

const SCHEMES = {
  system: { icon: SunMoon, next: 'light' },
  light: { icon: Sun, next: 'dark' },
  dark: { icon: Moon, next: 'system' },
} as const;

function SchemeButton(): ReactNode {
  const [scheme, setScheme] = usePreference(colourScheme);
  const { icon, next } = SCHEMES[scheme];
  return (
    <IconButton icon={icon} label={`Colours: ${scheme}. Switch to ${next}`} onClick={() => setScheme(next)} />
  );
}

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
        <SchemeButton />
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        <Outlet />
      </main>
    </div>
  );
}
