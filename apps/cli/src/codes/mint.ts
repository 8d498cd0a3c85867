import { rmSync, writeFileSync } from 'node:fs';
import { CATALOG, type CatalogCard } from '@parlor/card-catalog';
import { ParlorApi } from '@parlor/client';
import { MAX_CODES_AT_ONCE, mintCodes } from '@parlor/contracts';
import { cardLink, sheetDocument } from '@parlor/print-sheet';
import { causeOf, platformSettings, readSettings, StartupError } from '@parlor/service-kit';
import { closest } from 'fastest-levenshtein';
import { adminToken, explain, originOf, reportingMistakes } from '../admin/running-parlor';

export interface MintOptions {
  readonly count: string;
  readonly url?: string;
  readonly sheet?: string;
  readonly reason?: string;
  readonly json?: boolean;
}

const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function cardNamed(name: string): CatalogCard {
  const card = CATALOG.card(name) ?? CATALOG.cards.find(({ title }) => lettersOf(title) === lettersOf(name));
  if (card) return card;
  const nearest = closest(
    name.toLowerCase(),
    CATALOG.cards.map(({ id }) => id),
  );
  throw new StartupError(`No card is called ${JSON.stringify(name)}. The nearest id is ${nearest}.`);
}

function cardIdsFor(names: string[], count: string): string[] {
  if (!/^[1-9]\d*$/.test(count)) throw new StartupError('--count must be a whole number above 0.');
  if (names.length * Number(count) > MAX_CODES_AT_ONCE) {
    throw new StartupError(`At most ${MAX_CODES_AT_ONCE} codes can be minted at once.`);
  }
  return names.flatMap((name) => Array<string>(Number(count)).fill(cardNamed(name).id));
}

/** Before minting, and never over an earlier sheet, whose codes could not be printed again. */
function reserve(file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw new StartupError(`Cannot write a new sheet at ${file}: ${causeOf(error)}.`);
  }
}

async function mintAndPrint(
  names: string[],
  { count, url, sheet, reason, json }: MintOptions,
): Promise<void> {
  const settings = readSettings(platformSettings);
  const [cardIds, origin, token] = [cardIdsFor(names, count), originOf(settings, url), adminToken(settings)];
  if (sheet) reserve(sheet);
  const minted = await new ParlorApi({ origin, token })
    .call(mintCodes, { cardIds, reason })
    .catch((error) => {
      if (sheet) rmSync(sheet);
      throw explain(error, origin);
    });
  const items = minted.items.map((item) => ({ ...item, link: cardLink(origin, item.cardId, item.code) }));
  console.log(json ? JSON.stringify({ items }) : items.map(({ link }) => link).join('\n'));
  if (!sheet) return;
  const cards = items.map(({ cardId, code }) => ({ card: cardNamed(cardId), code }));
  writeFileSync(sheet, sheetDocument(origin, cards));
  console.error(`Open ${sheet} in a browser to print it. Its links lead to ${origin}.`);
}

export const mint = (names: string[], options: MintOptions): Promise<void> =>
  reportingMistakes(mintAndPrint(names, options));
