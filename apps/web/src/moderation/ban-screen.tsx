import { signOut } from '@parlor/contracts';
import { Button, ConfirmDialog, EmptyState, errorMessage, toast, usePageTitle } from '@parlor/ui';
import { useMutation } from '@tanstack/react-query';
import { Ban, RotateCw } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useLeave } from '../account/security/use-leave';
import { api } from '../server';
import styles from './moderation.module.css';

export default function BanScreen({ detail }: { detail: string }): ReactNode {
  usePageTitle('Banned');
  const leave = useLeave();
  const [confirming, setConfirming] = useState(false);
  const { mutate, isPending } = useMutation({
    async mutationFn() {
      await api.call(signOut, {});
      await leave('Signed out');
      location.reload();
    },
    onError: (error) => toast(errorMessage(error), 'error'),
  });
  const actions = (
    <>
      <Button variant="primary" icon={RotateCw} onClick={() => location.reload()}>
        Check again
      </Button>
      <Button onClick={() => setConfirming(true)}>Sign out</Button>
    </>
  );
  return (
    <main className={styles.ban}>
      <div role="alert">
        <EmptyState icon={Ban} title="You cannot play for now" action={actions}>
          {detail}
        </EmptyState>
      </div>
      <p className={styles.kept}>Your cards, decks and stars are kept, in case the ban is lifted.</p>
      {confirming && (
        <ConfirmDialog
          title="Sign out?"
          confirmLabel="Sign out"
          danger
          busy={isPending}
          onConfirm={() => mutate()}
          onClose={() => setConfirming(false)}
        >
          <p>If this account has no password, you will have no way back into it.</p>
        </ConfirmDialog>
      )}
    </main>
  );
}
