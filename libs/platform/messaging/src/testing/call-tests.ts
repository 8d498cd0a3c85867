import { getEventListeners } from 'node:events';
import { endpoint, Problem } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';
import { z } from 'zod';
import { type Bus, MAX_MESSAGE_BYTES } from '../bus';
import { BusServer } from '../bus-server';
import { writeFrame } from '../frames';
import { Rpc } from '../rpc';
import { log } from './with-nats';

const echo = endpoint({
  service: 'battles',
  name: 'echo',
  summary: 'Answers with its text',
  access: 'public',
  input: z.object({ id: z.string(), text: z.string() }),
  reply: z.object({ replica: z.string(), text: z.string() }),
  affinity: 'id',
});

const closers: (() => unknown)[] = [];
afterEach(() => Promise.all(closers.splice(0).map((close) => close())));

export async function serve(
  bus: Bus,
  replica: string,
  answer = async (text: string, _signal?: AbortSignal) => text,
) {
  const server = new BusServer({
    service: 'battles',
    replica,
    bus,
    log,
    isOutage: (error) => error === 'outage',
  });
  server.addHandler(echo.name, async ({ input, signal }) => ({
    replica,
    text: await answer(input.text, signal),
  }));
  await new Promise((listening) => server.listen(listening));
  closers.push(() => server.close());
  return server;
}

export function callerOn(bus: Bus) {
  const rpc = new Rpc(bus);
  closers.push(() => rpc.close());
  return {
    rpc,
    ask: (id: string, text = '', signal?: AbortSignal) =>
      rpc.call(echo, { playerId: null, input: { id, text }, signal }),
  };
}

export function callTests(connect: () => Promise<Bus>) {
  it('gives each of many calls its own reply, whatever its text, in one message', async () => {
    await serve(await connect(), 'one');
    const bus = await connect();
    const [{ ask }, publish] = [callerOn(bus), jest.spyOn(bus, 'publish')];
    const texts = Array.from({ length: 200 }, (_, n) => `${n}\t\n"\u2028🃏\0`);
    const replies = await Promise.all(texts.map((text) => ask(text, text)));
    expect(replies.map(({ text }) => text)).toEqual(texts);
    expect(publish.mock.calls.filter(([subject]) => subject === 'parlor.call.battles')).toHaveLength(1);
  });

  it('splits calls and replies that together exceed a message', async () => {
    await serve(await connect(), 'one');
    const [{ ask }, text] = [callerOn(await connect()), '語'.repeat(100_000)];
    const replies = await Promise.all(Array.from({ length: 6 }, () => ask('a', text)));
    expect(replies.map((reply) => reply.text === text)).toEqual(Array(6).fill(true));
  });

  it('fails an oversized call, reply or refusal, and only that one', async () => {
    const huge = 'x'.repeat(MAX_MESSAGE_BYTES);
    await serve(await connect(), 'one', async (text) => {
      if (text === 'refuse') throw new Problem(422, 'wordy', huge);
      return text === 'grow' ? huge : text;
    });
    const { ask } = callerOn(await connect());
    expect(
      await Promise.allSettled([huge, 'grow', 'refuse', 'fine'].map((text) => ask('a', text))),
    ).toMatchObject([
      { reason: { status: 413 } },
      { reason: { status: 500 } },
      { reason: { status: 500 } },
      { value: { text: 'fine' } },
    ]);
  });

  it('drops an oversized push without troubling its sender', async () => {
    const [bus, got] = [await connect(), [] as number[]];
    bus.subscribe('news', (text) => got.push(text.length));
    for (const length of [MAX_MESSAGE_BYTES + 1, 1]) bus.publish('news', 'x'.repeat(length));
    await eventually(() => expect(got).toContain(1));
    expect(got).toEqual([1]);
  });

  it('passes on a refusal, calls an outage 503, and hides any other error', async () => {
    const errors = [new Problem(409, 'stale', 'Too old.', { version: 3 }), 'outage', new Error('a secret')];
    await serve(await connect(), 'one', (text) => Promise.reject(errors[+text]));
    const { ask } = callerOn(await connect());
    const problems = await Promise.all(
      errors.map((_, n) => ask('a', `${n}`).catch((error) => error.toJSON())),
    );
    expect(problems).toMatchObject([
      { status: 409, code: 'stale', version: 3 },
      { status: 503 },
      { status: 500 },
    ]);
    expect(JSON.stringify(problems)).not.toContain('secret');
  });

  it('answers 503 when no replica runs', async () => {
    await expect(callerOn(await connect()).ask('a')).rejects.toMatchObject({
      status: 503,
      code: 'unavailable',
    });
  });

  it('lets go of the replica that holds an id once it answers 503', async () => {
    await serve(await connect(), 'new');
    await serve(await connect(), 'old', () => Promise.reject('outage'));
    const { rpc, ask } = callerOn(await connect());
    rpc.prefer('battles', 'a', 'old');
    await expect(ask('a')).rejects.toMatchObject({ status: 503 });
    expect(await eventually(() => ask('a'))).toMatchObject({ replica: 'new' });
  });

  it('tells the handler of a call, and of no other, that its caller has gone', async () => {
    const signals = new Map<string, AbortSignal | undefined>();
    let finish = () => {};
    const finished = new Promise<void>((resolve) => (finish = resolve));
    await serve(
      await connect(),
      'one',
      (text, signal) => (signals.set(text, signal), finished.then(() => text)),
    );
    const [one, other, leaving] = [
      callerOn(await connect()),
      callerOn(await connect()),
      new AbortController(),
    ];
    const [left, stayed] = [
      one.ask('a', 'leaves', leaving.signal),
      other.ask('a', 'stays', new AbortController().signal),
    ];
    await eventually(() => expect(signals.size).toBe(2));
    leaving.abort();
    await expect(left).rejects.toMatchObject({ code: 'caller_gone' });
    await expect(one.ask('a', 'never sent', leaving.signal)).rejects.toMatchObject({ code: 'caller_gone' });
    await eventually(() => expect(signals.get('leaves')?.aborted).toBe(true));
    expect([signals.get('stays')?.aborted, signals.size]).toEqual([false, 2]);
    finish();
    expect(await stayed).toMatchObject({ text: 'stays' });
  });

  it("drops a call that comes after its caller gave up, whatever that caller's clock says, and runs one with no time", async () => {
    const [bus, handled] = [await connect(), [] as string[]];
    await serve(await connect(), 'one', async (text) => (handled.push(text), text));
    const send = (text: string, ...times: number[]) =>
      bus.publish(
        'parlor.call.battles',
        writeFrame([1, echo.name, null, null, ...times], JSON.stringify({ text })),
        'inbox.1',
      );
    send('prompt', -1e9, 60_000);
    send('late', -1e9 - 61_000, 60_000);
    send('patient', -1e9 - 61_000, 120_000);
    send('from an older caller');
    await eventually(() => expect(handled).toEqual(['prompt', 'patient', 'from an older caller']));
  });

  it('leaves no listener on a signal that outlives its call', async () => {
    await serve(await connect(), 'one');
    const { signal } = new AbortController();
    await callerOn(await connect()).ask('a', '', signal);
    expect(getEventListeners(signal, 'abort')).toEqual([]);
  });

  it('keeps to the replica that holds an id, and falls back when it has gone', async () => {
    await serve(await connect(), 'one');
    const two = await serve(await connect(), 'two');
    const { rpc, ask } = callerOn(await connect());
    const { replica } = await ask('a');
    rpc.prefer('battles', 'b', 'two');
    for (let n = 0; n < 20; n++)
      expect(await Promise.all([ask('a'), ask('b')])).toMatchObject([{ replica }, { replica: 'two' }]);
    await two.close();
    expect(await Promise.all([ask('a'), ask('b')])).toMatchObject([{ replica: 'one' }, { replica: 'one' }]);
  });
}
