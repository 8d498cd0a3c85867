import { refusal } from '../testing/collections';
import { deriveCode, hashOfCode } from './code-text';

it.each([
  'ab01c-defgh-jkmnp-qrs10',
  'AB01CDEFGHJKMNPQRS10',
  ' AB01C DEFGH\u00a0JKMNP  QRS10\r\n',
  'AB01C–DEFGH—JKMNP\u2011QRS10',
  '\ufeffABOlC-DEFGH-JKMNP-QRSIo',
  'ＡＢ０１Ｃ-DEFGH-JKMNP-QRS10',
])('reads %j as the printed code', (typed) => {
  expect(hashOfCode(typed)).toBe(hashOfCode('AB01C-DEFGH-JKMNP-QRS10'));
});

it.each(['', 'AB01C-DEFGH-JKMNP-QRS1', 'AB01C-DEFGH-JKMNP-QRS1!'])('refuses %j', (typed) => {
  expect(() => hashOfCode(typed)).toThrow(refusal('malformed_code'));
});

it('makes a code that depends on the salt, the secret and its place', () => {
  const codes = [
    deriveCode('a', 'b', 0),
    deriveCode('x', 'b', 0),
    deriveCode('a', 'x', 0),
    deriveCode('a', 'b', 1),
  ];
  for (const code of codes) expect(code).toMatch(/^\w{5}-\w{5}-\w{5}-\w{5}$/);
  expect(new Set(codes.map(hashOfCode)).size).toBe(4);
});
