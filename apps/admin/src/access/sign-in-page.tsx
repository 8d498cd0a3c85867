import { adminSignIn } from '@parlor/contracts';
import { Button, errorMessage, Panel, TextField, usePageTitle } from '@parlor/ui';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { call } from '../server/client';
import emblem from '../shell/emblem.svg';
import { Notice } from '../shell/notice';
import { adminChanged } from './session';
import styles from './sign-in-page.module.css';

export function SignInPage(): ReactNode {
  usePageTitle('Sign in to the dashboard');
  const signIn = useMutation({
    mutationFn: (form: FormData) => call(adminSignIn, Object.fromEntries(form)),
    onSuccess: ({ admin }) => adminChanged(admin),
    gcTime: 0,
  });
  return (
    <main className={styles.page}>
      <img src={emblem} alt="" width={56} height={56} />
      <h1>Parlor dashboard</h1>
      <Panel>
        <form
          onSubmit={(event) => {
            event.preventDefault();
            signIn.mutate(new FormData(event.currentTarget));
          }}
        >
          <TextField
            label="Name"
            name="name"
            autoComplete="username"
            autoCapitalize="none"
            required
            autoFocus
          />
          <TextField
            label="Password"
            name="password"
            type="password"
            autoComplete="current-password"
            required
          />
          {signIn.error && <Notice tone="danger">{errorMessage(signIn.error)}</Notice>}
          <Button type="submit" variant="primary" busy={signIn.isPending}>
            Sign in
          </Button>
        </form>
      </Panel>
      <p>
        A player’s account does not work here. Whoever runs the server makes admins with{' '}
        <code>parlor admin add</code>.
      </p>
    </main>
  );
}
