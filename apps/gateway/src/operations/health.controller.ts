import { Controller, Get } from '@nestjs/common';
import { ping, Problem, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { Readiness } from './readiness';

@Controller()
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('healthz')
  live(): string {
    return 'ok\n';
  }

  @Get('readyz')
  async ready(): Promise<string> {
    if (await this.readiness.check()) return 'ok\n';
    throw new Problem(
      503,
      'not_ready',
      'This gateway is stopping, or a service that a battle needs is not answering or cannot write.',
    );
  }

  /** Tells the battle clocks that players can reach us. */
  @Answers(ping)
  ping(): ReplyOf<typeof ping> {
    return {};
  }
}
