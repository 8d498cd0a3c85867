import { Button, Dialog, TextArea, toast } from '@parlor/ui';
import { Share2 } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';

/** Copies the text. A page served without HTTPS has no clipboard, so there it is shown to be copied by hand. */
export function ShareButton({
  text,
  ...button
}: { text: string } & ComponentProps<typeof Button>): ReactNode {
  const [shown, setShown] = useState(false);
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      toast('Copied. Paste it anywhere.');
    } catch {
      setShown(true);
    }
  }
  return (
    <>
      <Button icon={Share2} onClick={() => void copy()} {...button} />
      {shown && (
        <Dialog title="Share" onClose={() => setShown(false)}>
          <TextArea
            data-autofocus
            readOnly
            rows={4}
            label="Copy this"
            value={text}
            onFocus={({ target }) => target.select()}
          />
        </Dialog>
      )}
    </>
  );
}
