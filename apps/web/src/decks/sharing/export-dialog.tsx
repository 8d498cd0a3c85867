import { type DeckDraft, writeDeckLink, writeDeckList } from '@parlor/card-decks';
import { isCustomCardId } from '@parlor/contracts';
import { Button, Dialog, TextArea, TextField, toast } from '@parlor/ui';
import { Copy, Download, Link } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Pool } from '../use-card-pool';
import styles from './sharing.module.css';

async function copy(text: string, what: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${what} copied.`);
  } catch {
    // A page served over plain HTTP has no clipboard.
    toast('This browser will not let us copy. Select the text and copy it yourself.', 'error');
  }
}

function download(text: string, name: string): void {
  const href = `data:text/plain;charset=utf-8,${encodeURIComponent(text)}`;
  Object.assign(document.createElement('a'), { href, download: `${name}.txt` }).click();
}

interface ExportProps {
  readonly deck: DeckDraft;
  readonly pool: Pool;
  readonly onClose: () => void;
}

export function ExportDialog({ deck, pool, onClose }: ExportProps): ReactNode {
  const link = `${location.origin}/decks/shared?${writeDeckLink(deck)}`;
  const list = writeDeckList(deck, pool);
  const custom = deck.cardIds.some(isCustomCardId) ? ' Your custom cards stay yours alone.' : '';
  return (
    <Dialog title="Share or export" onClose={onClose}>
      <div className={styles.stack}>
        <TextField
          readOnly
          label="Link"
          hint={`Anyone can open it. It shows the deck as it is now.${custom}`}
          value={link}
          onFocus={({ target }) => target.select()}
        />
        <Button variant="primary" icon={Link} onClick={() => void copy(link, 'Link')}>
          Copy link
        </Button>
        <TextArea
          readOnly
          label="Deck list"
          rows={6}
          value={list}
          onFocus={({ target }) => target.select()}
        />
        <div className={styles.buttons}>
          <Button icon={Copy} onClick={() => void copy(list, 'List')}>
            Copy list
          </Button>
          <Button icon={Download} onClick={() => download(list, deck.name)}>
            Download
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
