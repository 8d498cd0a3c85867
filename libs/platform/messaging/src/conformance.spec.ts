import { eventually } from '@parlor/testbed';
import { type Bus, MAX_MESSAGE_BYTES } from './bus';
import { MemoryBus } from './memory-bus';
import { callTests } from './testing/call-tests';
import { describeWithServers, withNats } from './testing/with-nats';

/** What both buses must do alike. */
function busTests(connect: () => Promise<Bus>) {
  async function listen(subject: string, queue?: string) {
    const [bus, heard] = [await connect(), [] as string[]];
    const stop = bus.subscribe(subject, (text, on) => heard.push(`${on} ${text}`), queue);
    await bus.flush();
    return { bus, heard, stop };
  }

  describe('a message', () => {
    it('reaches each listener in order, and `*` stands for one last word', async () => {
      const [exact, wild] = [await listen('a.b'), await listen('a.*')];
      for (const subject of ['a.b', 'a.b.c', 'a', 'a.c', 'a.b']) exact.bus.publish(subject, 'é');
      await eventually(() => expect(wild.heard).toEqual(['a.b é', 'a.c é', 'a.b é']));
      await eventually(() => expect(exact.heard).toEqual(['a.b é', 'a.b é']));
    });

    it('reaches one listener of each queue', async () => {
      const [one, two, other] = [
        await listen('q', 'ours'),
        await listen('q', 'ours'),
        await listen('q', 'theirs'),
      ];
      for (let n = 0; n < 20; n++) other.bus.publish('q', `${n}`);
      await eventually(() => expect(other.heard).toHaveLength(20));
      await eventually(() => expect([...one.heard, ...two.heard].sort()).toEqual(other.heard.toSorted()));
    });

    it('does not reach a listener that has stopped', async () => {
      const [stopped, witness] = [await listen('s'), await listen('s')];
      stopped.stop();
      await stopped.bus.flush();
      witness.bus.publish('s', 'late');
      await eventually(() => expect(witness.heard).toHaveLength(1));
      expect(stopped.heard).toEqual([]);
    });

    it('gets an empty reply when nobody listens', async () => {
      const { bus, heard } = await listen('inbox');
      bus.publish('nobody', 'hello', 'inbox');
      await eventually(() => expect(heard).toEqual(['inbox ']));
    });

    it('is lost in silence if it is too large', async () => {
      const { bus, heard } = await listen('big');
      for (const text of ['x'.repeat(MAX_MESSAGE_BYTES + 1), 'small']) bus.publish('big', text);
      await eventually(() => expect(heard).toEqual(['big small']));
    });
  });

  describe('a durable event', () => {
    const into = (heard: string[]) => async (text: string) => void heard.push(text);

    it('reaches every service that hears its type, and no other', async () => {
      const [bus, decks, puzzles, battles] = [await connect(), [], [], []] as [
        Bus,
        string[],
        string[],
        string[],
      ];
      await bus.consume('decks', 'ours', into(decks));
      await bus.consume('puzzles', 'ours', into(puzzles));
      await bus.consume('battles', 'theirs', into(battles));
      await bus.publishDurably('ours', 'one');
      await bus.publishDurably('theirs', 'two');
      await eventually(() => expect([decks, puzzles, battles]).toEqual([['one'], ['one'], ['two']]));
    });

    it('counts as lag for its service alone, until its handler is done', async () => {
      const bus = await connect();
      let finish = (): void => undefined;
      await bus.consume('slow', 'held', () => new Promise<void>((resolve) => (finish = resolve)));
      await bus.consume('quick', 'held', into([]));
      const published = bus.publishDurably('held', 'text');
      await eventually(async () => expect([await bus.lag('slow'), await bus.lag('quick')]).toEqual([1, 0]));
      await eventually(async () => {
        finish();
        expect(await bus.lag('slow')).toBe(0);
      });
      await published;
    });

    it('is handled in the end, if its publisher keeps it until the bus has taken it', async () => {
      const [bus, handle] = [await connect(), jest.fn().mockRejectedValueOnce(new Error('Not now.'))];
      await bus.consume('decks', 'refused', handle.mockResolvedValue(undefined));
      const { consumerId } = await bus.progress('decks', 'refused');
      await eventually(() => bus.publishDurably('refused', 'text'));
      await eventually(() => expect(handle.mock.calls).toEqual([['text'], ['text']]));
      expect(await bus.progress('decks', 'refused')).toMatchObject({ consumerId });
    });
  });

  describe('a call', () => callTests(connect));
}

describe('within one process', () => {
  let bus: Bus;
  beforeEach(() => void (bus = new MemoryBus()));
  busTests(async () => bus);
});

describeWithServers('over NATS', () => busTests(withNats().connect));
