import { MAX_CODES_AT_ONCE, mintCodes } from '@parlor/contracts';
import { cardLink, sheetDocument } from '@parlor/print-sheet';
import { Button, EmptyState, PageHeader, saveFile, Select, TextField } from '@parlor/ui';
import { Printer, QrCode } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useMayAct } from '../access/session';
import { Action, ButtonRow } from '../actions/action';
import { column, textColumn } from '../figures/columns';
import { Figure, Figures } from '../figures/figure';
import { useCatalogue } from '../server/cards';
import type { ItemOf } from '../server/reading';
import { Notice } from '../shell/notice';

type Code = ItemOf<typeof mintCodes>;

function Minted({ codes }: { codes: readonly Code[] }): ReactNode {
  const catalogue = useCatalogue();
  function saveSheet(): void {
    const printed = codes.flatMap(({ cardId, code }) => {
      const card = catalogue.get(cardId);
      return card ? { card, code } : [];
    });
    saveFile('parlor-card-codes.html', 'text/html', sheetDocument(location.origin, printed));
  }
  return (
    <Figures>
      <Notice>
        Save these codes before you leave the page. Only their hashes are stored, so they cannot be shown
        again.
      </Notice>
      <Figure<Code>
        title="Minted codes"
        rows={codes}
        empty="None."
        stacked
        above={
          <ButtonRow>
            <Button icon={Printer} onClick={saveSheet}>
              Save a sheet to print
            </Button>
          </ButtonRow>
        }
        columns={[
          column(
            'Code',
            ({ code }) => code,
            ({ code }) => <code>{code}</code>,
          ),
          column('Card', ({ cardId }) => catalogue.get(cardId)?.title ?? cardId),
          textColumn('Link', ({ cardId, code }) => cardLink(location.origin, cardId, code)),
        ]}
      />
    </Figures>
  );
}

export default function CodesPage(): ReactNode {
  const cards = [...useCatalogue().values()].toSorted((a, b) => a.title.localeCompare(b.title));
  const [codes, setCodes] = useState<readonly Code[]>([]);
  const mayAct = useMayAct();
  const mint = (
    <Action
      endpoint={mintCodes}
      label="Mint codes"
      icon={QrCode}
      variant="primary"
      title="Mint card codes"
      effect="Each code grants one copy of the card, once, to whoever enters it first."
      input={(typed) => ({ cardIds: Array<string>(Number(typed('count'))).fill(typed('card')) })}
      done="The codes were minted."
      onDone={({ items }) => setCodes((before) => [...items, ...before])}
    >
      <Select label="Card" name="card" required data-autofocus>
        {cards.map(({ id, title, rarity }) => (
          <option key={id} value={id}>
            {title} ({rarity})
          </option>
        ))}
      </Select>
      <TextField
        label="How many"
        name="count"
        type="number"
        defaultValue={1}
        min={1}
        max={MAX_CODES_AT_ONCE}
        required
      />
    </Action>
  );
  return (
    <>
      <PageHeader
        title="Card codes"
        subtitle="One-use codes for gifts, prizes and printed cards."
        // Until the cards have come, its form could not be sent.
        actions={cards.length > 0 && mint}
      />
      {codes.length > 0 ? (
        <Minted codes={codes} />
      ) : (
        <EmptyState
          icon={QrCode}
          title={mayAct ? 'Codes appear here as you mint them' : 'Only an operator can mint codes'}
        >
          Earlier codes cannot be shown again. The audit log says who minted them, and why.
        </EmptyState>
      )}
    </>
  );
}
