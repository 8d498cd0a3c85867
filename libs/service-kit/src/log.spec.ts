import { createLog } from './log';

function logged(err: unknown) {
  let text = '';
  createLog('error', { write: (line) => (text += line) }).error({ err }, 'Failed');
  return text;
}

function thrownBy(attempt: () => unknown) {
  try {
    return attempt();
  } catch (error) {
    return error;
  }
}

it.each([
  [thrownBy(() => JSON.parse('{"a": marmot}')), 'Unexpected token'],
  [Object.assign(new Error('invalid input syntax for type uuid: "marmot"'), { code: '22P02' }), 'type uuid'],
  [
    Object.assign(new Error('violates "names_pkey"'), { code: '23505', parameters: ['marmot'] }),
    'names_pkey',
  ],
])('logs what went wrong in error %#, without the text that it was given', (error, cause) => {
  expect(logged(error)).toContain(cause);
  expect(logged(error)).not.toContain('marmot');
});
