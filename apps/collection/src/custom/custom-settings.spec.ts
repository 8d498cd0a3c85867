import { readCustomSettings } from './custom-settings';

const URL = 'http://127.0.0.1:1/v1';

it("has no model by default, whatever another program's settings say", () => {
  expect(readCustomSettings({ OPENAI_API_KEY: 'sk-other' })).toEqual({ perDay: 5, model: undefined });
});

it('takes a model that needs no key', () => {
  expect(readCustomSettings({ CARD_MODEL_URL: URL, CARD_MODEL_NAME: 'scribe' }).model).toMatchObject({
    baseUrl: URL,
    key: undefined,
  });
});

it.each([
  [{ CARD_MODEL_KEY: 'secret' }, 'set CARD_MODEL_URL and CARD_MODEL_NAME too.'],
  [{ CARD_MODEL_KEY: 'secret', CARD_MODEL_NAME: 'scribe' }, 'set CARD_MODEL_URL too.'],
  [{ CARD_MODEL_URL: URL }, 'set CARD_MODEL_NAME too.'],
  [{ CARD_MODEL_URL: 'http://me:secret@127.0.0.1:1' }, 'without a user name or password.'],
  [{ CARD_MODEL_KEY: 'secret\nline' }, 'CARD_MODEL_KEY must be plain ASCII without spaces.'],
])('refuses %j, without showing a secret', (env, sentence) => {
  expect(() => readCustomSettings(env)).toThrow(sentence);
  expect(() => readCustomSettings(env)).not.toThrow('secret');
});
