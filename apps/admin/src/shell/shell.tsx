import { type Admin, getAnalyticsScope } from '@parlor/contracts';
import { Button, Dialog, ErrorState, Loading, scrollKey } from '@parlor/ui';
import { FlaskConical, MenuIcon } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, Outlet, ScrollRestoration } from 'react-router';
import { useSession } from '../access/session';
import { SignInPage } from '../access/sign-in-page';
import { ExportScope } from '../export/export-button';
import { useRead } from '../server/reading';
import emblem from './emblem.svg';
import { Menu } from './menu';
import { Notice } from './notice';
import styles from './shell.module.css';

function Frame({ admin }: { admin: Admin }): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);
  const closeMenu = (): void => setMenuOpen(false);
  const simulated = useRead(getAnalyticsScope, {}).data?.simulated;
  return (
    <div className={styles.shell}>
      <a href="#main" className={styles.skip}>
        Skip to content
      </a>
      <header className={styles.side}>
        <Link to="/" className={styles.brand}>
          <img src={emblem} alt="" width={28} height={28} />
          Parlor <small>Dashboard</small>
        </Link>
        <Button variant="quiet" icon={MenuIcon} className={styles.opener} onClick={() => setMenuOpen(true)}>
          Menu
        </Button>
        <div className={styles.menu}>
          <Menu admin={admin} />
        </div>
      </header>
      <main id="main" tabIndex={-1} className={styles.main}>
        {simulated && (
          <Notice icon={FlaskConical}>
            <b>This data is simulated.</b> It comes from <code>parlor demo</code>, and says nothing of real
            players.
          </Notice>
        )}
        <ExportScope value={simulated ? 'simulated' : ''}>
          <Outlet />
        </ExportScope>
      </main>
      {menuOpen && (
        <Dialog title="Menu" onClose={closeMenu}>
          <Menu admin={admin} onChosen={closeMenu} />
        </Dialog>
      )}
      <ScrollRestoration getKey={scrollKey} />
    </div>
  );
}

export function Shell(): ReactNode {
  const { data, error, refetch } = useSession();
  if (!data) return error ? <ErrorState error={error} onRetry={() => void refetch()} /> : <Loading />;
  return data.admin ? <Frame admin={data.admin} /> : <SignInPage />;
}
