import { redeemCode } from '@parlor/contracts';
import { Button, errorMessage, Panel, TextField } from '@parlor/ui';
import { type ReactNode, useState } from 'react';
import { useApiMutation } from '../../server';
import { Redeemed } from '../card/claim';
import styles from './packs.module.css';

export function CodeForm(): ReactNode {
  const [code, setCode] = useState('');
  const redeem = useApiMutation(redeemCode, { inlineError: true, onSuccess: () => setCode('') });
  return (
    <Panel>
      <h2>Have a code?</h2>
      <form
        className={styles.code}
        onSubmit={(event) => {
          event.preventDefault();
          redeem.mutate({ code });
        }}
      >
        <TextField
          label="Code"
          hideLabel
          placeholder="From a printed card"
          required
          maxLength={100}
          autoComplete="off"
          autoCapitalize="characters"
          spellCheck={false}
          value={code}
          error={redeem.error && errorMessage(redeem.error)}
          onChange={({ target }) => setCode(target.value)}
        />
        <Button type="submit" busy={redeem.isPending}>
          Claim
        </Button>
      </form>
      <p role="status" className={styles.redeemed}>
        {redeem.data && <Redeemed {...redeem.data} />}
      </p>
    </Panel>
  );
}
