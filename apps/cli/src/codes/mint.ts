import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CATALOG, type CatalogCard } from '@parlor/card-catalog';
import { ParlorApi } from '@parlor/client';
import { MAX_CODES_AT_ONCE, mintCodes, Problem } from '@parlor/contracts';
import { cardLink, sheetDocument } from '@parlor/print-sheet';
import { causeOf, platformSettings, readSettings, type Settings, StartupError } from '@parlor/service-kit';
import { closest } from 'fastest-levenshtein';

export interface MintOptions {
  readonly count: string;
  readonly url?: string;
  readonly sheet?: string;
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

function originOf({ HOST, PORT }: Settings, url?: string): string {
  const address = url ?? `http://${HOST.includes(':') ? `[${HOST}]` : HOST}:${PORT}`;
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  throw new StartupError('--url must be an address such as https://parlor.example.');
}

/** The running server holds the folder's lock, so the token is read without opening the folder. */
function adminToken({ ADMIN_TOKEN, DATA_DIR }: Settings): string {
  const file = join(DATA_DIR, 'admin-token');
  if (ADMIN_TOKEN) return ADMIN_TOKEN;
  if (existsSync(file)) return readFileSync(file, 'utf8').trim();
  throw new StartupError(`Set ADMIN_TOKEN, or the DATA_DIR of the running Parlor: there is no ${file}.`);
}

/** Before minting, and never over an earlier sheet, whose codes could not be printed again. */
function reserve(file: string): void {
  try {
    writeFileSync(file, '', { flag: 'wx', mode: 0o600 });
  } catch (error) {
    throw new StartupError(`Cannot write a new sheet at ${file}: ${causeOf(error)}.`);
  }
}

function explain(error: unknown, origin: string): unknown {
  if (!(error instanceof Problem)) return error;
  if (error.status === 0) return new StartupError(`No Parlor answers at ${origin}. Start it, or give --url.`);
  const isToken = error.status === 401 || error.status === 403;
  return new StartupError(isToken ? `${origin} does not accept this ADMIN_TOKEN.` : error.detail);
}

async function mintAndPrint(names: string[], { count, url, sheet, json }: MintOptions): Promise<void> {
  const settings = readSettings(platformSettings);
  const [cardIds, origin, token] = [cardIdsFor(names, count), originOf(settings, url), adminToken(settings)];
  if (sheet) reserve(sheet);
  const minted = await new ParlorApi({ origin, token }).call(mintCodes, { cardIds }).catch((error) => {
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

export async function mint(names: string[], options: MintOptions): Promise<void> {
  try {
    await mintAndPrint(names, options);
  } catch (error) {
    console.error(error instanceof StartupError ? error.message : error);
    process.exitCode = 1;
  }
}
