import { type ApiToken, becomeBot, createApiToken, revokeApiToken } from '@parlor/contracts';
import { Button, ConfirmDialog, Dialog, TextField, toast } from '@parlor/ui';
import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useApiMutation } from '../../server';
import { FormDialog, PasswordField, useForm } from '../form';
import styles from './dialogs.module.css';

interface Closable {
  readonly onClose: () => void;
}

function ShownToken({ token, onClose }: Closable & { token: string }): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(token);
      toast('Token copied');
    } catch {
      toast('This browser will not copy it. Select the token and copy it yourself.', 'error');
    }
  }
  const actions = (
    <>
      <Button data-autofocus icon={Copy} onClick={() => void copy()}>
        Copy
      </Button>
      <Button variant="primary" onClick={onClose}>
        Done
      </Button>
    </>
  );
  return (
    <Dialog title="Your new token" actions={actions} onClose={onClose}>
      <p>
        Keep it as secret as a password. <strong>We show it only this once.</strong>
      </p>
      <code className={styles.token}>{token}</code>
    </Dialog>
  );
}

export function NewTokenDialog({ onClose }: Closable): ReactNode {
  const [token, setToken] = useState<string>();
  const form = useForm(createApiToken, { onDone: (made) => setToken(made.token) });
  if (token) return <ShownToken token={token} onClose={onClose} />;
  return (
    <FormDialog title="New API token" form={form} submitLabel="Make token" onClose={onClose}>
      <TextField
        {...form.field('name')}
        label="Token name"
        hint="To tell it from your others. Only you see it."
        autoComplete="off"
        data-autofocus
      />
      <PasswordField {...form.field('password')} label="Password" />
    </FormDialog>
  );
}

export function RevokeDialog({ token, onClose }: Closable & { token: ApiToken }): ReactNode {
  const { mutate, isPending } = useApiMutation(revokeApiToken, {
    onSuccess() {
      onClose();
      toast('Token revoked');
    },
  });
  return (
    <ConfirmDialog
      title="Revoke this token?"
      confirmLabel="Revoke"
      danger
      busy={isPending}
      onConfirm={() => mutate({ id: token.id })}
      onClose={onClose}
    >
      <p>
        Whatever uses “<bdi>{token.name}</bdi>” is cut off at once, even in the middle of a battle.
      </p>
    </ConfirmDialog>
  );
}

export function BecomeBotDialog({ onClose }: Closable): ReactNode {
  const form = useForm(becomeBot, { extra: { confirm: true }, onDone: onClose });
  return (
    <FormDialog
      title="Mark this account as a bot?"
      form={form}
      submitLabel="Mark for good"
      danger
      onClose={onClose}
    >
      <p>
        <strong>This cannot be undone.</strong> The account leaves the leaderboard, can never play a ranked
        battle again, and is labelled as a bot on its profile.
      </p>
      <p>If you play here yourself, make another account for your bot.</p>
      <PasswordField {...form.field('password')} label="Password" />
    </FormDialog>
  );
}
