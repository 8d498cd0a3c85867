import { getSystemStatus } from '@parlor/contracts';
import { errorMessage } from '@parlor/ui';
import type { ReactNode } from 'react';
import { amount } from '../figures/format';
import { Verdict } from '../figures/verdict';
import { useRead } from '../server/reading';
import { BACKLOG_WARNING, healthOf } from './health';

export const SYSTEM_EVERY_MS = 5000;

const HEALTHY = {
  title: 'Healthy',
  definition: `Every service answers and can read its database and the bus. None has a parked event, or ${amount(BACKLOG_WARNING)} events waiting in its outbox or on the bus.`,
};

export function HealthVerdict({ children }: { children?: ReactNode }): ReactNode {
  const { data, error } = useRead(getSystemStatus, {}, { refetchInterval: SYSTEM_EVERY_MS });
  const shared = { question: 'Is it healthy?', means: [HEALTHY], children };
  if (error) return <Verdict {...shared} tone="bad" answer="No answer" basis={errorMessage(error)} />;
  if (!data) return <Verdict {...shared} tone="unknown" answer="Asking each service…" />;
  const health = healthOf(data.services);
  return (
    <Verdict
      {...shared}
      {...health}
      basis={health.tone === 'good' ? 'No event is parked or held up.' : undefined}
    />
  );
}
