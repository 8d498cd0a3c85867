// Node's and Chrome's own decoders get Windows-1252 wrong.
import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding-lite.js';

/** `reason` completes a sentence that starts with the file's name. */
export type DecodedText =
  { readonly ok: true; readonly text: string } | { readonly ok: false; readonly reason: string };

// eslint-disable-next-line no-control-regex -- control characters are what mark a binary file
const BINARY = /[\0-\x08\x0e-\x1f]/;
// eslint-disable-next-line no-control-regex -- DOS ends a file with this one
const MARKS = /^\ufeff+|\x1a$/g;

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` line ends and no byte-order mark.
 * The caller limits the size first.
 */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = getBOMEncoding(bytes);
  const decoded = decode(bytes, marked ? [marked] : unmarkedEncodings(bytes));
  if (decoded === undefined) return refuse('is binary, or text with a damaged encoding');

  // On millions of lines, `replace` takes several times the time and memory of `split`.
  const text = decoded
    .replace(MARKS, '')
    .split(/\r\r?\n/)
    .join('\n')
    .split('\r')
    .join('\n');
  const control = text.search(BINARY);
  if (control < 0) return { ok: true, text };
  return refuse(`is binary, or has a control character in line ${text.slice(0, control).split('\n').length}`);
}

/** In UTF-16, every other byte of Latin text is zero. Statistical detectors misread short files. */
function unmarkedEncodings(bytes: Uint8Array): string[] {
  const zero = bytes
    .subarray(0, 1024)
    .findIndex((byte, at) => byte === 0 && bytes[at + 1] !== 0 && bytes[at + 2] === 0);
  return zero < 0 ? ['utf-8', 'windows-1252'] : [zero % 2 ? 'utf-16le' : 'utf-16be'];
}

function decode(bytes: Uint8Array, encodings: string[]): string | undefined {
  for (const encoding of encodings) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {
      continue;
    }
  }
  return undefined;
}

function refuse(cause: string): DecodedText {
  return { ok: false, reason: `${cause}; save it as plain text in UTF-8` };
}
