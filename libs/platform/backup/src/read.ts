import { createHash } from 'node:crypto';
import { StartupError } from '@parlor/service-kit';
import {
  damaged,
  FORMAT,
  FORMAT_VERSION,
  type Header,
  header,
  marker,
  type Rows,
  type SequenceValue,
  tooNew,
} from './format';
import { type Bytes, linesOf } from './lines';

const BATCH_LENGTH = 512 * 1024;

export interface Backup {
  readonly header: Header;
  /** Ends only if the checksum is right. Until then, nothing that it gave may be kept. */
  readonly parts: AsyncIterable<Rows | SequenceValue>;
}

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

function readHeader(line: string): Header {
  const found = Object(parsed(line)) as { format?: unknown; version?: unknown };
  if (found.format !== FORMAT)
    throw new StartupError('The file is not a Parlor backup, or its start is damaged.');
  if (typeof found.version === 'number' && found.version > FORMAT_VERSION)
    throw tooNew(`its format is ${found.version}, not ${FORMAT_VERSION}`);
  const { data } = header.safeParse(found);
  if (!data) throw damaged('its header cannot be read');
  return data;
}

async function* readParts(
  first: string,
  lines: AsyncIterable<string>,
  schemas: number,
): AsyncGenerator<Rows | SequenceValue> {
  const hash = createHash('sha256').update(`${first}\n`);
  let [batch, length, isWhole] = [undefined as Rows | undefined, 0, false];
  for await (const line of lines) {
    if (isWhole) throw damaged('something follows its end');
    const value = parsed(line);
    if (Array.isArray(value)) {
      const isRow = value.every((field) => field === null || typeof field === 'string');
      if (!batch || !isRow || value.length !== batch.columns.length)
        throw damaged('a row does not fit its table');
      batch.rows.push(line);
      if ((length += line.length) >= BATCH_LENGTH) {
        yield batch;
        [batch, length] = [{ ...batch, rows: [] }, 0];
      }
    } else {
      const { data: found } = marker.safeParse(value);
      if (!found || ('schema' in found && found.schema >= schemas)) throw damaged('a line cannot be read');
      if (batch?.rows.length) yield batch;
      [batch, length] = ['table' in found ? { ...found, rows: [] } : undefined, 0];
      if ('sequence' in found) yield found;
      isWhole = 'sha256' in found;
      if ('sha256' in found && found.sha256 !== hash.copy().digest('hex'))
        throw damaged('its checksum is wrong');
    }
    hash.update(`${line}\n`);
  }
  if (!isWhole) throw damaged('it is cut short');
}

/** Holds one batch of rows at a time. Any fault in the file is a `StartupError` that names it. */
export async function readBackup(bytes: Bytes): Promise<Backup> {
  const lines = linesOf(bytes);
  const first = (await lines.next()).value ?? '';
  const found = readHeader(first);
  return { header: found, parts: readParts(first, lines, found.schemas.length) };
}

/** Reads a backup to its end, and counts its rows. */
export async function verifyBackup(bytes: Bytes): Promise<{ header: Header; rows: number }> {
  const backup = await readBackup(bytes);
  let rows = 0;
  for await (const part of backup.parts) if ('rows' in part) rows += part.rows.length;
  return { header: backup.header, rows };
}
