import { checkReplay, type Replay, type Verdict } from '@parlor/card-replay';
import type { Battle } from '@parlor/card-rules';
import { Dialog, IconButton } from '@parlor/ui';
import { ShieldAlert, ShieldCheck } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type SeenHash, seenHash } from '../../battle/live/seen-hashes';
import styles from './replay.module.css';

export interface Verification {
  readonly verdict: Verdict;
  readonly seen: SeenHash | undefined;
  readonly shuffle: Battle['shuffle'];
}

export function verify(replay: Replay, { id, shuffle }: Battle): Verification {
  const seen = seenHash(id);
  return { verdict: checkReplay(replay, seen?.hash), seen, shuffle };
}

const titleOf = ({ valid }: Verdict): string =>
  valid ? 'Shuffle verified' : 'This replay does not check out';
const toneOf = ({ valid }: Verdict): string | undefined => (valid ? styles.verified : styles.failed);

function hashSource(seen: SeenHash | undefined): string {
  if (!seen) return 'the hash recorded in the replay';
  return `the hash that this browser saw ${seen.round === 1 ? 'at the battle’s start' : `in round ${seen.round}`}`;
}

export function VerdictLine({ verdict, seen }: Verification): ReactNode {
  return (
    <p className={toneOf(verdict)}>
      {titleOf(verdict)}
      {verdict.valid && ` against ${hashSource(seen)}`}.
    </p>
  );
}

export function VerdictButton({ verdict, seen, shuffle }: Verification): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton
        icon={verdict.valid ? ShieldCheck : ShieldAlert}
        label={titleOf(verdict)}
        className={toneOf(verdict)}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={titleOf(verdict)} onClose={() => setOpen(false)}>
          <div className={styles.explanation}>
            <p>
              Your browser hashed the secret seed and compared it with {hashSource(seen)}. Then it shuffled
              both decks with that seed, and played every move again.
            </p>
            <p className={toneOf(verdict)}>
              {verdict.valid
                ? 'Everything matches.'
                : `Move ${verdict.move} does not follow. ${verdict.reason}`}
            </p>
            {!seen && (
              <p>
                This browser did not see the battle under way. A player or a spectator can compare the hash
                with the one they were shown.
              </p>
            )}
            <dl>
              <dt>Hash</dt>
              <dd>{seen?.hash ?? shuffle.seedHash}</dd>
              <dt>Seed</dt>
              <dd>{shuffle.seed}</dd>
            </dl>
          </div>
        </Dialog>
      )}
    </>
  );
}
