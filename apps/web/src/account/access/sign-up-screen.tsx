import { MAX_NICKNAME_LENGTH, PASSWORD_LENGTH, signUp } from '@parlor/contracts';
import { Button } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import { Link, Navigate, useNavigate } from 'react-router';
import { Fields, NameField, PasswordField, useForm } from '../form';
import { useMe } from '../use-me';
import { AccessPage } from './access-page';
import { type Keepsake, RecoveryCode } from './recovery-code';

export default function SignUpScreen(): ReactNode {
  const navigate = useNavigate();
  const me = useMe().data;
  const [keepsake, setKeepsake] = useState<Keepsake>();
  const form = useForm(signUp, {
    onDone: ({ recoveryCode }, { name }) => setKeepsake({ name, code: recoveryCode }),
  });

  if (keepsake) {
    return (
      <AccessPage title="Your recovery code" subtitle="Your account is ready. One last thing.">
        <RecoveryCode {...keepsake} onKept={() => void navigate('/profile', { replace: true })} />
      </AccessPage>
    );
  }
  // News of the sign-up can arrive before its reply, or without it, and the code must still be shown.
  if (me?.name && !form.busy && !form.error) return <Navigate to="/profile/account" replace />;
  return (
    <AccessPage
      title="Create an account"
      subtitle="Keep all your progress. No email needed."
      footer={<Link to="/sign-in">I already have an account</Link>}
    >
      <Fields form={form}>
        <NameField
          {...form.field('name')}
          hint={`Up to ${MAX_NICKNAME_LENGTH} characters. Other players may see it.`}
        />
        <PasswordField
          {...form.field('password')}
          label="Password"
          hint={`At least ${PASSWORD_LENGTH.min} characters. A few words work well.`}
          autoComplete="new-password"
        />
        <Button type="submit" variant="primary" busy={form.busy}>
          Create account
        </Button>
      </Fields>
    </AccessPage>
  );
}
