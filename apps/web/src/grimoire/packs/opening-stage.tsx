import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Cards } from '../../server';
import { Pack } from './pack';
import styles from './packs.module.css';
import { Reveal } from './reveal';
import type { PackOpening } from './use-pack-opening';

export function OpeningStage({ opening, cards }: { opening: PackOpening; cards: Cards }): ReactNode {
  const { contents, open, close } = opening;
  const stage = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = stage.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={stage}
      aria-label="Opening a pack"
      className={styles.stage}
      onClose={() => stage.current?.open || close()}
    >
      {contents ? (
        <Reveal
          gained={contents.cards}
          cards={cards}
          onAnother={contents.packs > 0 ? open : undefined}
          onDone={close}
        />
      ) : (
        <Pack state="opening" />
      )}
    </dialog>
  );
}
