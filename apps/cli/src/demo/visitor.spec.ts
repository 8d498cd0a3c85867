import { rmSync } from 'node:fs';
import { accounts } from '@parlor/accounts';
import { READY_DECKS, STARTER_COLLECTION } from '@parlor/card-catalog';
import { collection } from '@parlor/collection';
import { getDeckForBattle, listCollection } from '@parlor/contracts';
import { decks } from '@parlor/decks';
import { Rpc } from '@parlor/messaging';
import { createLog, Platform, platformSettings, readSettings } from '@parlor/service-kit';
import { missingServers, startPostgres, temporaryFolder } from '@parlor/testbed';
import { population } from './population';
import { Visitor } from './visitor';

(missingServers() ? describe.skip : describe)('a simulated player', () => {
  const closers: (() => unknown)[] = [];
  afterAll(async () => {
    for (const close of closers.reverse()) await close();
  });

  it('has cards and a deck on joining, before any service has heard of it', async () => {
    const folder = temporaryFolder();
    const postgres = await startPostgres(folder);
    const env = { DATABASE_URL: postgres.url, DATA_DIR: `${folder}/data` };
    const platform = new Platform(readSettings(platformSettings, env), createLog('silent'));
    closers.push(
      () => rmSync(folder, { recursive: true }),
      () => postgres.daemon.stop(),
      () => platform.close(),
    );
    const bus = await platform.bus();
    jest.spyOn(bus, 'publishDurably').mockRejectedValue(new Error('No event gets through.'));
    for (const service of [accounts, collection, decks]) {
      const running = await service.launch(platform);
      closers.push(() => running.close());
    }
    const rpc = new Rpc(bus);
    closers.push(() => rpc.close());

    const visitor = await Visitor.join(rpc, population({ players: 1, days: 1 })[0]!);
    expect((await visitor.call(getDeckForBattle, {})).cardIds).toEqual(READY_DECKS[0].cardIds);
    expect((await visitor.call(listCollection, {})).items).toHaveLength(STARTER_COLLECTION.length);
  });
});
