import {
  cardReply,
  completion,
  modelError,
  type ModelReply,
  type ModelServer,
  startModelServer,
} from '@parlor/testbed';
import type { ModelSettings } from '../custom-settings';
import { askedWaitMs } from './chat-errors';
import { ModelComposer } from './model-composer';

const CARD = { title: 'The Tin', text: 'She kept {every} button.\nNow I do.' };
const WORDS = { title: 'The Tin', excerpt: 'She kept {every} button. / Now I do.', fullText: CARD.text };
const JSON_CARD = JSON.stringify(CARD);
const good = cardReply(CARD);
const silence: ModelReply = () => undefined;

let server: ModelServer;
let logged: unknown[];
beforeAll(async () => (server = await startModelServer()));
afterAll(() => server.stop());

function aComposer(settings: Partial<ModelSettings> = {}) {
  logged = [];
  const record = (...line: unknown[]) => void logged.push(line);
  return new ModelComposer(
    {
      baseUrl: `${server.url}/`,
      name: 'scribe',
      key: server.key,
      timeoutMs: 20_000,
      callsAtOnce: 2,
      ...settings,
    },
    { info: record, warn: record, error: record },
  );
}

function compose(replies: ModelReply[], settings?: Partial<ModelSettings>) {
  server.script(...replies);
  return aComposer(settings).compose('player', 'Buttons "matter"', 'time');
}

it('sends the thought and the theme as a chat, and asks for strict JSON', async () => {
  expect(await compose([good])).toEqual(WORDS);
  expect(server.requests).toEqual([
    {
      model: 'scribe',
      messages: [
        { role: 'system', content: expect.stringContaining('JSON') },
        { role: 'user', content: '{"theme":"time","thought":"Buttons \\"matter\\""}' },
      ],
      max_completion_tokens: 3000,
      response_format: {
        type: 'json_schema',
        json_schema: expect.objectContaining({ name: 'card', strict: true }),
      },
    },
  ]);
});

it.each([
  ['a code fence', `\`\`\`json\n${JSON_CARD}\n\`\`\``],
  ['chatter', `Sure! Here is {your} card: ${JSON_CARD} Enjoy :-}`],
  ['thinking aloud', `<think>{"title":"Draft","text":"No."}</think>${JSON_CARD}`],
  ['a raw line break', JSON_CARD.replace('\\n', '\n')],
  ['numbers of its own', JSON.stringify({ stats: { power: 100 }, ...CARD, wisdomCost: 0 })],
  ['control characters', JSON.stringify({ ...CARD, title: ' The\0 \u202eTin\n' })],
  ['parts', [{ type: 'text', text: JSON_CARD }]],
])('reads a card with %s', async (_, content) => {
  expect(await compose([completion({ content })])).toEqual(WORDS);
});

it.each<[string, ModelReply, string]>([
  ['a refusal', completion({ refusal: 'I cannot.' }), 'model_refused'],
  ['a filtered reply', completion({ content: JSON_CARD }, 'content_filter'), 'model_refused'],
  ['a filtered thought', modelError(400, { code: 'content_filter' }), 'model_refused'],
  ['a reply cut short', completion({ content: JSON_CARD }, 'length'), 'model_bad_reply'],
  ['a tool call', completion({ tool_calls: [] }, 'tool_calls'), 'model_bad_reply'],
  ['prose', completion({ content: 'What a lovely thought.' }), 'model_bad_reply'],
  ['a blank title', cardReply({ ...CARD, title: ' ' }), 'model_bad_reply'],
  ['an essay', cardReply({ ...CARD, text: 'word '.repeat(300) }), 'model_bad_reply'],
  ['a web page', (response) => response.end('<html>'), 'model_bad_reply'],
  ['a huge reply that never ends', (response) => response.write(' '.repeat(200_000)), 'model_bad_reply'],
  [
    'spent quota',
    modelError(429, { type: 'insufficient_quota', code: 'credit_balance_exhausted' }),
    'model_out_of_quota',
  ],
  ['a wait beyond the deadline', modelError(429, {}, { 'retry-after': '120' }), 'model_busy'],
  ['an unknown model', modelError(404, { code: 'model_not_found' }), 'model_misconfigured'],
  ['a redirect', modelError(307, {}, { location: '/v1/chat/completions' }), 'model_misconfigured'],
])('gives up at once on %s', async (_, reply, code) => {
  await expect(compose([reply, good])).rejects.toMatchObject({ code });
  expect(server.requests).toHaveLength(1);
});

it('keeps a key that the server echoes out of the error and the log', async () => {
  const failure = await compose([good], { key: 'sk-wrong' }).catch((error) => error);
  expect(failure.code).toBe('model_misconfigured');
  expect(logged).toEqual([[{ code: 'model_misconfigured', reason: 'HTTP 401' }, 'The model wrote no card']]);
  expect(JSON.stringify([failure, failure.stack])).not.toContain('sk-wrong');
});

it('tries again after a dropped connection and a rate limit, waiting as long as it was asked', async () => {
  const times: number[] = [];
  const timed =
    (reply: ModelReply): ModelReply =>
    (...call) => {
      times.push(performance.now());
      return reply(...call);
    };
  const limited = modelError(429, { code: 'rate_limit_exceeded' }, { 'retry-after': '1' });
  expect(await compose([(response) => response.destroy(), timed(limited), timed(good)])).toEqual(WORDS);
  expect(times[1]! - times[0]!).toBeGreaterThan(950);
});

it('stops after three tries at a failing server', async () => {
  await expect(compose([modelError(503)])).rejects.toMatchObject({ code: 'model_unavailable' });
  expect(server.requests).toHaveLength(3);
});

it.each([
  [{ 'retry-after': '2' }, 2000],
  [{ 'retry-after': 'Thu, 01 Jan 1970 00:00:07 GMT' }, 7000],
  [{ 'retry-after': '2', 'retry-after-ms': '1500' }, 1500],
  [{ 'retry-after': 'soon' }, 0],
])('reads the wait in %j', (headers, ms) => {
  expect(askedWaitMs(new Headers(headers), 0)).toBe(ms);
});

it.each<[string, ModelReply]>([
  ['never answers', silence],
  ['stalls in the body', (response) => response.write('{')],
])('times out on a server that %s', async (_, reply) => {
  await expect(compose([reply], { timeoutMs: 200 })).rejects.toMatchObject({
    status: 504,
    code: 'model_timeout',
  });
});

it('learns what an older server rejects, and leaves it out from then on', async () => {
  server.script((response, body) => {
    const param = ['response_format', 'max_completion_tokens'].find((name) => name in body);
    return (param ? modelError(400, { message: `Unknown parameter: ${param}`, param }) : good)(
      response,
      body,
    );
  });
  const composer = aComposer();
  expect(await composer.compose('player', 'One', 'time')).toEqual(WORDS);
  await composer.compose('player', 'Two', 'time');
  expect(server.requests.map((body) => body.max_tokens)).toEqual([undefined, undefined, 3000, 3000]);
});

it('makes one call at a time for a player, and a bounded number in all', async () => {
  server.script(good);
  const composer = aComposer();
  const outcomes = ['ann', 'ann', 'bo', 'cy'].map((player) =>
    composer.compose(player, 'A thought', 'hope').then(
      () => 'written',
      ({ code }) => code,
    ),
  );
  expect(await Promise.all(outcomes)).toEqual(['written', 'already_writing', 'written', 'model_busy']);
  expect(await composer.compose('cy', 'A thought', 'hope')).toEqual(WORDS);
});
