import { writing } from './collection/custom';
import { line } from './fields';

describe.each([
  ['a line', line(24)],
  ['a piece of writing', writing(24)],
])('%s', (_, schema) => {
  it.each(['\u3164', '\u115f\u1160', '\uffa0', '\u2800 \u2800', '\u200b'])(
    'that shows nothing is blank: %j',
    (text) =>
      expect(schema.safeParse(text).error?.issues.map(({ message }) => message)).toEqual([
        'Must not be blank',
      ]),
  );

  it.each(['한', '⠁⠀⠃', '❤️', '?'])('may be %s', (text) => expect(schema.parse(text)).toBe(text));
});
