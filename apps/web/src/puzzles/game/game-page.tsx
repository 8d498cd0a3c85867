import { ButtonLink, usePageTitle } from '@parlor/ui';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './game.module.css';

export interface Heading {
  readonly title: string;
  readonly caption: string;
  readonly back: { readonly to: string; readonly label: string };
}

/** The whole window, with a way back. It holds a game, or the reason why there is none yet. */
export function GamePage({
  title,
  caption,
  back,
  tools,
  children,
}: Heading & { tools?: ReactNode; children: ReactNode }): ReactNode {
  usePageTitle(title);
  return (
    <main className={styles.page}>
      <header className={styles.header}>
        <ButtonLink
          to={back.to}
          variant="quiet"
          icon={ArrowLeft}
          aria-label={back.label}
          title={back.label}
          className={styles.back}
        />
        <div className={styles.heading}>
          <p>{caption}</p>
          <h1>{title}</h1>
        </div>
        {tools}
      </header>
      {children}
    </main>
  );
}
