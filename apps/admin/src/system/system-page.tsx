import { getSystemStatus, listParkedEvents, retryParkedEvent } from '@parlor/contracts';
import { Badge, capitalised, PageHeader } from '@parlor/ui';
import { RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Action } from '../actions/action';
import { buttonColumn, column, numberColumn, textColumn, timeColumn } from '../figures/columns';
import { Figure, Figures } from '../figures/figure';
import { duration, NONE } from '../figures/format';
import { Answer } from '../server/answer';
import { type ItemOf, useRead } from '../server/reading';
import type { ServiceStatus } from './health';
import { HealthVerdict, SYSTEM_EVERY_MS } from './health-verdict';

type Parked = ItemOf<typeof listParkedEvents>;

const PARKED = {
  title: 'Parked',
  definition:
    'Events that a handler kept failing on. They are set aside so that the others flow, and wait for a retry.',
};
const REPLICAS = {
  title: 'Replicas',
  definition:
    'The copies of a service that answered just now. Memory is that of the process, which in solo mode all services share.',
};
const SERVICE_TERMS = [
  {
    title: 'Status',
    definition: 'Down: no replica answers. Degraded: one does, but cannot read its database or the bus.',
  },
  REPLICAS,
  {
    title: 'Outbox depth',
    definition:
      'Events that the service has committed and not yet put on the bus. The gateway keeps no log, so it has none.',
  },
  { title: 'Consumer lag', definition: 'Events on the bus that the service has not finished with.' },
  PARKED,
];

function Services({ services, at }: { services: readonly ServiceStatus[]; at: string }): ReactNode {
  const replicas = services.flatMap(({ name, replicas }) =>
    replicas.map((replica) => ({ ...replica, name })),
  );
  return (
    <>
      <Figure<ServiceStatus>
        title="Services"
        means={SERVICE_TERMS}
        rows={services}
        empty="No service answers."
        columns={[
          column('Service', (row) => row.name),
          column(
            'Status',
            (row) => row.status,
            ({ status }) => <Badge tone={status === 'up' ? 'good' : 'danger'}>{capitalised(status)}</Badge>,
          ),
          numberColumn('Replicas', (row) => row.replicas.length),
          numberColumn('Outbox depth', (row) => row.backlog?.outboxDepth ?? null),
          numberColumn('Consumer lag', (row) => row.backlog?.consumerLag ?? null),
          numberColumn('Parked', (row) => row.backlog?.parked ?? null),
        ]}
      />
      <ParkedEvents />
      <Figure<(typeof replicas)[number]>
        title="Replicas"
        means={[REPLICAS]}
        rows={replicas}
        empty="No replica answers."
        columns={[
          column('Service', (row) => row.name),
          column('Host', (row) => row.host),
          numberColumn(
            'Up for',
            (row) => (Date.parse(at) - Date.parse(row.startedAt)) / 1000,
            (seconds) => (seconds === null ? NONE : duration(seconds)),
          ),
          numberColumn('Memory (MB)', (row) => Math.round(row.memoryBytes / 1e6)),
        ]}
      />
    </>
  );
}

function Retry({ service, id, type }: Parked): ReactNode {
  if (service === 'gateway') return null;
  return (
    <Action
      endpoint={retryParkedEvent}
      label="Retry"
      icon={RotateCw}
      title={`Retry ${type}?`}
      effect={`The ${service} service handles it again. If that fails too, it stays parked.`}
      input={() => ({ service, id })}
      done="The event was handled."
    />
  );
}

function ParkedEvents(): ReactNode {
  const parked = useRead(listParkedEvents, {}, { refetchInterval: SYSTEM_EVERY_MS });
  return (
    <Answer query={parked}>
      {({ items }) => (
        <Figure<Parked>
          title="Parked events"
          summary="The oldest hundred of each service."
          means={[PARKED]}
          rows={items}
          rowKey={({ service, id }) => `${service} ${id}`}
          empty="No event is parked."
          stacked
          firstRows={10}
          columns={[
            column('Event', (row) => row.type),
            column('Service', (row) => row.service),
            timeColumn('Parked', (row) => row.parkedAt),
            textColumn('Error', (row) => row.error),
            buttonColumn((row) => <Retry {...row} />),
          ]}
        />
      )}
    </Answer>
  );
}

export default function SystemPage(): ReactNode {
  const status = useRead(getSystemStatus, {}, { refetchInterval: SYSTEM_EVERY_MS });
  return (
    <>
      <PageHeader
        title="System"
        subtitle="Each service, and the events that wait for it. It updates by itself."
      />
      <Figures>
        <HealthVerdict />
        <Answer query={status}>{(data) => <Services {...data} />}</Answer>
      </Figures>
    </>
  );
}
