import { decodeText } from './decode-text';

const text = '2 Café “Hope” – €5\n1 希望 🌱\n';
const utf16be = (source: string) => Buffer.from(source, 'utf16le').swap16();
const latin1 = (source: string) => Buffer.from(source, 'latin1');

describe('decodeText', () => {
  it.each([
    ['UTF-8', Buffer.from(text)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${text}`)],
    ['UTF-8 with two marks', Buffer.from(`\ufeff\ufeff${text}`)],
    ['UTF-16 LE', Buffer.from(text, 'utf16le')],
    ['UTF-16 LE with a mark', Buffer.from(`\ufeff${text}`, 'utf16le')],
    ['UTF-16 BE', utf16be(text)],
    ['UTF-16 BE with a mark', utf16be(`\ufeff${text}`)],
    ['CRLF', Buffer.from(text.replaceAll('\n', '\r\n'))],
    ['CRLF converted twice', Buffer.from(text.replaceAll('\n', '\r\r\n'))],
    ['CR', Buffer.from(text.replaceAll('\n', '\r'))],
    ['a DOS end-of-file mark', Buffer.from(`${text}\x1a`)],
  ])('reads %s', (_name, bytes) => {
    expect(decodeText(bytes)).toEqual({ ok: true, text });
  });

  it('reads Windows-1252, with the letters that Latin-1 lacks', () => {
    expect(decodeText(latin1('Caf\xe9 \x93Hope\x94 \x96 \x805 \x9f'))).toEqual({
      ok: true,
      text: 'Café “Hope” – €5 Ÿ',
    });
  });

  it.each([
    ['a password that starts like a bitmap', 'BMW-pässword', 'latin1'],
    ['a list whose only accent is its last byte', '1 Café', 'latin1'],
    ['one short line', '2 Hay', 'utf16le'],
    ['a list with a Chinese title', '希望\n2 Hay', 'utf16le'],
  ] as const)('reads %s, without a mark', (_name, text, encoding) => {
    expect(decodeText(Buffer.from(text, encoding))).toEqual({ ok: true, text });
  });

  it('keeps blank lines among mixed line ends', () => {
    expect(decodeText(latin1('a\r\rb\r\r\r\nc\r\n\r\nd\n\r'))).toEqual({
      ok: true,
      text: 'a\n\nb\n\nc\n\nd\n\n',
    });
  });

  it('reads an empty file as empty text', () => {
    expect(decodeText(new Uint8Array())).toEqual({ ok: true, text: '' });
  });

  it.each([
    ['a picture', latin1('\x89PNG\r\n\x1a\n\0\0\0\rIHDR'), 'is binary'],
    ['a spreadsheet', latin1('PK\x03\x04\x14\0'), 'is binary'],
    ['UTF-32', latin1('\xff\xfe\0\0a\0\0\0'), 'is binary'],
    ['every byte', Uint8Array.from({ length: 256 }, (_, byte) => byte), 'is binary'],
    ['zeros', new Uint8Array(64), 'is binary'],
    ['text with a stray zero', latin1('a line of text\0 and some more.'), 'is binary'],
    ["a terminal's colours", latin1('2 Hay\r\n\x1b[31m3 Glad'), 'control character in line 2'],
    ['UTF-16 cut short', Buffer.from(`\ufeff${text}`, 'utf16le').subarray(0, 9), 'damaged'],
    ['marked UTF-8 that is not', latin1('\xef\xbb\xbfCaf\xe9 au lait'), 'damaged'],
  ])('refuses %s', (_name, bytes, reason) => {
    expect(decodeText(bytes)).toEqual({ ok: false, reason: expect.stringContaining(reason) });
  });
});
