import type { Cluster, Deployment } from '@parlor/testbed';

/** One deployment for the tests around it. However they break it, no process may log an error or a crash. */
export function withOwn<Own extends Deployment>(start: () => Promise<Own>) {
  let own: Own | undefined;
  beforeAll(async () => void (own = await start()));
  afterEach(() => {
    const lines = own?.daemons.flatMap(({ output }) => output.split('\n')) ?? [];
    expect(lines.filter((line) => /^{"level":[56]0|^Node\.js v/.test(line))).toEqual([]);
  });
  afterAll(() => own?.stop());
  return () => own!;
}

/** The processes that a battle in progress needs. */
export function battleDaemons(parlor: Deployment | Cluster) {
  if (!('replicasOf' in parlor)) return parlor.daemons;
  const services = ['gateway', 'battles', 'opponents'] as const;
  return services.flatMap((service) => parlor.replicasOf(service)).map(({ daemon }) => daemon);
}
