import { publishLevel } from '@parlor/contracts';
import { PUZZLE_RULESET } from '@parlor/puzzle-rules';
import { Button, ButtonLink, Dialog, errorMessage, TextField } from '@parlor/ui';
import { type ReactNode, useId, useMemo } from 'react';
import { v4 as randomId } from 'uuid';
import { useApiMutation } from '../../server';
import { ShareButton } from '../share-button';
import { type Drawing, hintsOf, layoutOf } from './drawing';
import styles from './editor.module.css';
import { edit } from './use-drawing';

export function TitleField({ drawing, required }: { drawing: Drawing; required?: boolean }): ReactNode {
  return (
    <TextField
      data-autofocus
      label="Title"
      required={required}
      maxLength={PUZZLE_RULESET.maxTitleLength}
      value={drawing.title}
      onChange={({ target }) => edit((before) => ({ ...before, title: target.value }), 'title')}
    />
  );
}

export function PublishDialog({ drawing, onClose }: { drawing: Drawing; onClose: () => void }): ReactNode {
  const publishing = useApiMutation(publishLevel, { inlineError: true });
  const formId = useId();
  // The same id on every try, so that a lost reply cannot publish the level twice.
  const request = useMemo(
    () => ({
      level: layoutOf(drawing),
      title: drawing.title,
      hints: hintsOf(drawing),
      commandId: randomId(),
    }),
    [drawing],
  );

  if (publishing.data) {
    const path = `/puzzles/shared/${publishing.data.id}`;
    const actions = (
      <>
        <ButtonLink to={path}>Open it</ButtonLink>
        <ShareButton data-autofocus variant="primary" text={location.origin + path}>
          Copy link
        </ShareButton>
      </>
    );
    return (
      <Dialog key="published" title="Published" onClose={onClose} actions={actions}>
        <TextField
          readOnly
          label="Link"
          value={location.origin + path}
          hint={`Its proven par is ${publishing.data.par}. The link opens without signing in.`}
          onFocus={({ target }) => target.select()}
        />
      </Dialog>
    );
  }

  const submit = (
    <Button type="submit" form={formId} variant="primary" busy={publishing.isPending}>
      Publish
    </Button>
  );
  return (
    <Dialog title="Publish this level" onClose={onClose} actions={submit}>
      <form
        id={formId}
        className={styles.form}
        onSubmit={(event) => {
          event.preventDefault();
          publishing.mutate(request);
        }}
      >
        <TitleField required drawing={drawing} />
        <p className={styles.aside}>
          Anyone will be able to find and play it, under your nickname. You can take it down at any time.
        </p>
        {publishing.error && (
          <p role="alert" className={styles.error}>
            {errorMessage(publishing.error)}
          </p>
        )}
      </form>
    </Dialog>
  );
}
