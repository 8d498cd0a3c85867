import { Button, saveFile, toast } from '@parlor/ui';
import { Copy, Download } from 'lucide-react';
import { type ReactNode, useEffect, useRef } from 'react';
import styles from './access.module.css';

export interface Keepsake {
  readonly name: string;
  readonly code: string;
}

export function RecoveryCode({ name, code, onKept }: Keepsake & { onKept: () => void }): ReactNode {
  const start = useRef<HTMLDivElement>(null);
  useEffect(() => start.current?.focus(), []);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code);
      toast('Code copied');
    } catch {
      toast('This browser will not copy it. Select the code, or save it as a file.', 'error');
    }
  }
  const note = `Parlor recovery code\n\nName: ${name}\nCode: ${code}\n\nIt works once, at ${location.origin}/recover\n`;

  return (
    <div ref={start} tabIndex={-1} className={styles.keepsake}>
      <p>
        If you forget your password, this code is the only way back in.{' '}
        <strong>We show it only this once.</strong>
      </p>
      <code className={styles.code}>{code}</code>
      <div className={styles.ways}>
        <Button icon={Copy} onClick={() => void copy()}>
          Copy
        </Button>
        <Button icon={Download} onClick={() => saveFile('parlor-recovery-code.txt', 'text/plain', note)}>
          Save file
        </Button>
      </div>
      <Button variant="primary" onClick={onKept}>
        I have kept it safe
      </Button>
    </div>
  );
}
