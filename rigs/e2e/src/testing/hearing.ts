import { BEHIND_THE_GATEWAY, getSystemStatus, publishedEventsOf, type ServiceName } from '@parlor/contracts';
import { eventually, type Reachable } from '@parlor/testbed';
import { Player } from './players';
import { rowsOf } from './sql';

/** Until no event is in an outbox, on the bus or still to be fetched from a log. */
export async function untilAllIsHeard({ origin, settings }: Reachable) {
  const admin = new Player(origin, settings.ADMIN_TOKEN!, '');
  // The gateway reuses a reading for a second, so the first may be from before the test's last step.
  const first = await eventually(() => admin.call(getSystemStatus));
  return eventually(async () => {
    const { at, services } = await admin.call(getSystemStatus);
    expect(at).not.toBe(first.at);
    for (const { name, backlog } of services.filter(({ name }) => name !== 'gateway'))
      expect({ name, ...backlog }).toMatchObject({ name, outboxDepth: 0, consumerLag: 0, catchingUp: 0 });
  }, 400_000);
}

/** After `parlor republish`, until every consumer has been through that service's whole log. */
export function untilHeardAgain({ settings }: Reachable, source: ServiceName) {
  const subscriptions = BEHIND_THE_GATEWAY.map((name) => `SELECT * FROM ${name}.subscriptions`).join(
    ' UNION ALL ',
  );
  const asked = `SELECT (extract(epoch FROM max(at)) * 1e6)::float8 FROM ${source}.republished`;
  return eventually(async () => {
    const rows = await rowsOf(
      settings,
      `SELECT DISTINCT generation = (${asked}) AND history IS NULL AS done FROM (${subscriptions}) AS every WHERE type = ANY($1)`,
      publishedEventsOf(source).map(({ type }) => type),
    );
    expect(rows).toEqual([{ done: true }]);
  }, 400_000);
}
