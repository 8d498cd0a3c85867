import { type ShuffleProof, verifyShuffle } from '@parlor/card-rules';
import { Button, Dialog } from '@parlor/ui';
import { ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import styles from './end-screen.module.css';

export function ShuffleCheck({ proof }: { proof: ShuffleProof }): ReactNode {
  const [open, setOpen] = useState(false);
  const verified = verifyShuffle(proof);
  const verdict = verified ? 'Shuffle verified' : 'Shuffle check failed';
  return (
    <>
      <Button
        variant="quiet"
        icon={verified ? ShieldCheck : ShieldAlert}
        className={verified ? styles.verified : styles.failed}
        onClick={() => setOpen(true)}
      >
        {verdict}
      </Button>
      {open && (
        <Dialog title={verdict} onClose={() => setOpen(false)}>
          <p>
            The server showed the hash of a secret seed before the first move, and the seed after the last.
            Your browser hashed that seed and shuffled both decks with it again.{' '}
            {verified
              ? 'Both match, so the order of the cards was fixed from the start.'
              : 'They do not match what the server showed.'}
          </p>
          <dl className={styles.proof}>
            <dt>Hash</dt>
            <dd>{proof.seedHash}</dd>
            <dt>Seed</dt>
            <dd>{proof.seed}</dd>
          </dl>
        </Dialog>
      )}
    </>
  );
}
