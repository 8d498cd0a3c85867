/** `reason` completes a sentence that starts with the file's name. */
export type DecodedText =
  { readonly ok: true; readonly text: string } | { readonly ok: false; readonly reason: string };

type Utf16 = 'utf-16le' | 'utf-16be';

const SIGNATURES: readonly (readonly [start: string, kind: string])[] = [
  ['PK\x03\x04', 'a ZIP archive or an office document'],
  ['\xd0\xcf\x11\xe0', 'an office document'],
  ['{\\rtf', 'a rich-text document'],
  ['%PDF-', 'a PDF document'],
  ['\x89PNG', 'a PNG image'],
  ['\xff\xd8\xff', 'a JPEG image'],
  ['\x1f\x8b', 'a gzip archive'],
  ['\xff\xfe\0\0', 'UTF-32 text'],
  ['\0\0\xfe\xff', 'UTF-32 text'],
];

// Bytes 0x80-0x9F. Some Node releases decode 'windows-1252' as Latin-1, which loses these.
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

// eslint-disable-next-line no-control-regex -- control characters are what mark a binary file
const BINARY = /[\0-\x08\x0e-\x1f]/;
const DOS_END_OF_FILE = '\x1a';

/**
 * The text of a file in UTF-8, UTF-16 or Windows-1252, with `\n` line ends and no byte-order mark.
 * The caller limits the size first.
 */
export function decodeText(bytes: Uint8Array): DecodedText {
  const signature = SIGNATURES.find(([start]) => startsWith(bytes, start));
  if (signature) return refuse(`is ${signature[1]}`);

  const utf16 = utf16Order(bytes);
  const decoded = utf16 ? decodeStrictly(bytes, utf16) : decodeEightBit(bytes);
  if (decoded === undefined) return refuse('is binary, or text with a damaged encoding');

  const body = decoded.endsWith(DOS_END_OF_FILE) ? decoded.slice(0, -1) : decoded;
  const text = withUnixLineEnds(body.replace(/^\ufeff+/, ''));
  const control = text.search(BINARY);
  if (control < 0) return { ok: true, text };
  return refuse(`is binary, or has a control character in line ${text.slice(0, control).split('\n').length}`);
}

/** On millions of lines, `replace` takes several times the time and memory. */
function withUnixLineEnds(text: string): string {
  return text
    .split(/\r\r?\n/)
    .join('\n')
    .split('\r')
    .join('\n');
}

function refuse(cause: string): DecodedText {
  return { ok: false, reason: `${cause}; save it as plain text in UTF-8` };
}

function startsWith(bytes: Uint8Array, start: string): boolean {
  return [...start].every((character, index) => bytes[index] === character.charCodeAt(0));
}

/** Without a mark, the zero half of each Latin letter, digit and line end shows the byte order. */
function utf16Order(bytes: Uint8Array): Utf16 | undefined {
  if (startsWith(bytes, '\xff\xfe')) return 'utf-16le';
  if (startsWith(bytes, '\xfe\xff')) return 'utf-16be';
  let zerosFirst = 0;
  let zerosSecond = 0;
  for (let index = 0; index + 1 < bytes.length; index += 2) {
    if (bytes[index] === 0) zerosFirst++;
    if (bytes[index + 1] === 0) zerosSecond++;
  }
  // A stray zero byte in an eight-bit file must not turn it into pages of Chinese characters.
  if (Math.abs(zerosSecond - zerosFirst) <= bytes.length / 16) return undefined;
  return zerosSecond > zerosFirst ? 'utf-16le' : 'utf-16be';
}

function decodeEightBit(bytes: Uint8Array): string | undefined {
  const utf8 = decodeStrictly(bytes, 'utf-8');
  if (utf8 !== undefined || startsWith(bytes, '\xef\xbb\xbf')) return utf8;
  return decodeWindows1252(bytes);
}

/** By way of UTF-16, since a string for each byte takes seconds on a large file. */
function decodeWindows1252(bytes: Uint8Array): string {
  const utf16 = new DataView(new ArrayBuffer(2 * bytes.length));
  bytes.forEach((byte, index) => {
    const code = byte >= 0x80 && byte <= 0x9f ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte;
    utf16.setUint16(2 * index, code, true);
  });
  return new TextDecoder('utf-16le').decode(utf16);
}

function decodeStrictly(bytes: Uint8Array, encoding: Utf16 | 'utf-8'): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}
