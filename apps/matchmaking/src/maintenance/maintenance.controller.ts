import { Controller } from '@nestjs/common';
import {
  type Call,
  getQueuePause,
  inspectQueues,
  pauseQueues,
  queueMode,
  type QueueMode,
  type QueuePause,
  type ReplyOf,
  resumeQueues,
} from '@parlor/contracts';
import { type Command, EventStore } from '@parlor/event-store';
import { Answers, Pushes } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { DataSource } from 'typeorm';
import { Lobby } from '../lobby/lobby';
import { WaitingTicket } from '../queue/waiting-ticket.entity';
import { decidePause, decideResume, type GateEvent, gates, THE_GATE } from './gate';

@Controller()
export class MaintenanceController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
    private readonly lobby: Lobby,
    private readonly pushes: Pushes,
    private readonly clock: Clock,
  ) {}

  @Answers(getQueuePause)
  async state(): Promise<ReplyOf<typeof getQueuePause>> {
    return { pause: await this.lobby.pause() };
  }

  @Answers(inspectQueues)
  async inspect(): Promise<ReplyOf<typeof inspectQueues>> {
    const tickets = this.dataSource.getRepository(WaitingTicket);
    const counts = await Promise.all(
      queueMode.options.map(async (mode) => [mode, await tickets.countBy({ mode })]),
    );
    return {
      pause: await this.lobby.pause(),
      waiting: Object.fromEntries(counts) as Record<QueueMode, number>,
    };
  }

  @Answers(pauseQueues)
  pause({ input: { message, commandId } }: Call<typeof pauseQueues>): Promise<ReplyOf<typeof pauseQueues>> {
    return this.change({
      commandId: commandId && `pause/${commandId}`,
      decide: (pause) => decidePause(pause, message ?? null, this.clock.date()),
    });
  }

  @Answers(resumeQueues)
  resume({ input: { commandId } }: Call<typeof resumeQueues>): Promise<ReplyOf<typeof resumeQueues>> {
    return this.change({ commandId: commandId && `resume/${commandId}`, decide: decideResume });
  }

  private async change(command: Command<QueuePause, GateEvent>): Promise<ReplyOf<typeof pauseQueues>> {
    const { isNew, state } = await this.store.streams(gates).execute(THE_GATE, command);
    if (isNew) this.pushes.broadcast({ type: 'queuePause', pause: state });
    return {};
  }
}
