import { ConfirmDialog } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { useMe } from '../use-me';

interface GuestWarningProps {
  readonly confirmLabel: string;
  readonly busy?: boolean;
  readonly onConfirm: () => void;
  readonly onClose: () => void;
}

export function GuestWarning(props: GuestWarningProps): ReactNode {
  return (
    <ConfirmDialog title="Leave your progress behind?" danger {...props}>
      <p>
        You are playing as a guest, and a guest has no way back in. This guest’s cards, decks, journal and
        puzzle stars will be lost for good. To keep them, <Link to="/sign-up">create an account</Link> first.
      </p>
    </ConfirmDialog>
  );
}

/** Holds back a guest's sign-in until they agree to lose what they have. Render `warning`. */
export function useGuestWarning(): { confirm: (send: () => void) => void; warning: ReactNode } {
  const me = useMe().data;
  const [held, setHeld] = useState<{ send: () => void }>();
  const [agreed, setAgreed] = useState(false);
  const agree = (): void => {
    setAgreed(true);
    setHeld(undefined);
    held?.send();
  };
  const nothingToLose = me === null || Boolean(me?.name);
  return {
    confirm: (send) => (agreed || nothingToLose ? send() : setHeld({ send })),
    warning: held && (
      <GuestWarning confirmLabel="Sign in anyway" onConfirm={agree} onClose={() => setHeld(undefined)} />
    ),
  };
}
