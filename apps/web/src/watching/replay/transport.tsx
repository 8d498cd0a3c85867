import { IconButton } from '@parlor/ui';
import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import table from '../table/table.module.css';
import styles from './replay.module.css';
import type { Playback } from './use-playback';

export function Transport({ move, last, playing, goTo, toggle }: Playback): ReactNode {
  return (
    <div role="group" aria-label="Replay controls" className={table.controls}>
      <span className={styles.buttons}>
        <IconButton
          icon={ChevronLeft}
          label="Previous move"
          variant="secondary"
          aria-keyshortcuts="ArrowLeft"
          onClick={() => goTo(move - 1)}
        />
        <IconButton
          icon={playing ? Pause : Play}
          label={playing ? 'Pause' : 'Play'}
          variant="primary"
          aria-keyshortcuts="Space"
          onClick={toggle}
        />
        <IconButton
          icon={ChevronRight}
          label="Next move"
          variant="secondary"
          aria-keyshortcuts="ArrowRight"
          onClick={() => goTo(move + 1)}
        />
      </span>
      <input
        type="range"
        aria-label="Move"
        aria-valuetext={move === 0 ? 'The deal' : `Move ${move} of ${last}`}
        className={styles.scrubber}
        max={last}
        value={move}
        onChange={({ target }) => goTo(target.valueAsNumber)}
      />
      <span className={styles.count} aria-hidden>
        <b>{move}</b>/{last}
      </span>
    </div>
  );
}
