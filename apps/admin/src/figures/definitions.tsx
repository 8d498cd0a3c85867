import { Dialog, IconButton } from '@parlor/ui';
import { CircleHelp } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './figure.module.css';

export interface Definition {
  readonly title: string;
  readonly definition: string;
}

export function DefinitionButton({ of, means }: { of: string; means: readonly Definition[] }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon={CircleHelp} label={`Definition: ${of}`} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="How it is counted" onClose={() => setOpen(false)}>
          <dl className={styles.definitions}>
            {means.map(({ title, definition }) => (
              <div key={title}>
                <dt>{title}</dt>
                <dd>{definition}</dd>
              </div>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}
