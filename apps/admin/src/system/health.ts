import type { getSystemStatus, ReplyOf } from '@parlor/contracts';
import { amountOf } from '../figures/format';

export type ServiceStatus = ReplyOf<typeof getSystemStatus>['services'][number];

/** Fewer events than this are merely in flight. */
export const BACKLOG_WARNING = 1000;

interface Health {
  readonly tone: 'good' | 'warning' | 'bad';
  readonly answer: string;
  readonly findings: string[];
}

function backlogFindings({ name, backlog }: ServiceStatus): string[] {
  if (!backlog) return [];
  const { parked, outboxDepth, consumerLag, catchingUp } = backlog;
  return [
    parked > 0 && `${name} has ${amountOf(parked, 'parked event')}.`,
    outboxDepth >= BACKLOG_WARNING && `${name} has ${amountOf(outboxDepth, 'event')} in its outbox.`,
    consumerLag >= BACKLOG_WARNING && `${name} is ${amountOf(consumerLag, 'event')} behind.`,
    catchingUp > 0 && `${name} is catching up on events that it missed.`,
  ].filter((finding) => finding !== false);
}

export function healthOf(services: readonly ServiceStatus[]): Health {
  const failing = services.filter(({ status }) => status !== 'up');
  const findings = [
    ...failing.map(({ name, status }) => `${name} is ${status}.`),
    ...services.flatMap(backlogFindings),
  ];
  if (failing.length > 0)
    return { tone: 'bad', answer: `${amountOf(failing.length, 'service')} failing`, findings };
  if (findings.length > 0) return { tone: 'warning', answer: 'Events need attention', findings };
  return { tone: 'good', answer: `All ${services.length} services are up`, findings };
}
