import { downloadMyData, type Profile, signOut } from '@parlor/contracts';
import { Button, ButtonLink, PageHeader, saveFile } from '@parlor/ui';
import { Download, LogOut, Trash2 } from 'lucide-react';
import { type ComponentType, type ReactNode, useState } from 'react';
import { Loaded, useApiMutation } from '../../server';
import { ProfileTabs } from '../profile-tabs';
import { Row, RowGroup } from '../rows';
import { useMe } from '../use-me';
import { VisitorWelcome } from '../visitor-welcome';
import {
  type AccountDialogProps,
  ChangePasswordDialog,
  DeleteAccountDialog,
  GuestSignOutDialog,
  NewCodeDialog,
  SignOutDialog,
  SignOutEverywhereDialog,
  useUnsentWarning,
} from './dialogs';
import { useLeave } from './use-leave';

type Open = (dialog: ComponentType<AccountDialogProps>) => () => void;

function GuestRows({ open }: { open: Open }): ReactNode {
  return (
    <RowGroup title="You are a guest">
      <Row title="Keep your progress" about="Add a name and a password, and play on any device.">
        <ButtonLink to="/sign-up" variant="primary">
          Create an account
        </ButtonLink>
      </Row>
      <Row title="Have an account?" about="Signing in leaves this guest’s progress behind.">
        <ButtonLink to="/sign-in">Sign in</ButtonLink>
      </Row>
      <Row title="This device" about="A guest who signs out cannot come back.">
        <Button icon={LogOut} onClick={open(GuestSignOutDialog)}>
          Sign out
        </Button>
      </Row>
    </RowGroup>
  );
}

function MemberRows({ name, open }: { name: string; open: Open }): ReactNode {
  const leave = useLeave();
  const signingOut = useApiMutation(signOut, { onSuccess: () => leave('Signed out') });
  const leaveHere = useUnsentWarning() ? open(SignOutDialog) : () => signingOut.mutate({});
  const signedInAs = (
    <>
      Signed in as <bdi>{name}</bdi>.
    </>
  );
  return (
    <RowGroup title="Signing in">
      <Row title="This device" about={signedInAs}>
        <Button icon={LogOut} busy={signingOut.isPending} onClick={leaveHere}>
          Sign out
        </Button>
      </Row>
      <Row title="All devices" about="For a lost phone, or a computer that is not yours.">
        <Button onClick={open(SignOutEverywhereDialog)}>Sign out everywhere</Button>
      </Row>
      <Row title="Password" about="Changing it signs out your other devices.">
        <Button onClick={open(ChangePasswordDialog)}>Change password</Button>
      </Row>
      <Row title="Recovery code" about="Your only way back in without the password.">
        <Button onClick={open(NewCodeDialog)}>Get a new code</Button>
      </Row>
    </RowGroup>
  );
}

function Account({ me }: { me: Profile }): ReactNode {
  const [shown, setShown] = useState<{ Dialog: ComponentType<AccountDialogProps> }>();
  const open: Open = (Dialog) => () => setShown({ Dialog });
  // Saved only once it has arrived whole.
  const download = useApiMutation(downloadMyData, {
    refreshes: [],
    onSuccess: (data) =>
      saveFile(
        `parlor-${data.exportedAt.slice(0, 10)}.json`,
        'application/json',
        JSON.stringify(data, null, 1),
      ),
  });
  return (
    <>
      {me.name === null ? <GuestRows open={open} /> : <MemberRows name={me.name} open={open} />}
      <RowGroup title="Your data">
        <Row title="Take a copy" about="Everything that Parlor keeps about you, as one JSON file.">
          <Button icon={Download} busy={download.isPending} onClick={() => download.mutate({})}>
            Download my data
          </Button>
        </Row>
        <Row title="Leave for good" about="Erases your name, your writing and all your progress.">
          <Button variant="danger" icon={Trash2} onClick={open(DeleteAccountDialog)}>
            Delete account
          </Button>
        </Row>
      </RowGroup>
      {shown && <shown.Dialog me={me} onClose={() => setShown(undefined)} />}
    </>
  );
}

export default function AccountScreen(): ReactNode {
  return (
    <>
      <PageHeader title="Account" subtitle="How you sign in, and what we keep." />
      <ProfileTabs />
      <Loaded query={useMe()}>{(me) => (me ? <Account me={me} /> : <VisitorWelcome />)}</Loaded>
    </>
  );
}
