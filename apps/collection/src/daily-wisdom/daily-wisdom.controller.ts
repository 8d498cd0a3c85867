import { Controller } from '@nestjs/common';
import { dayOf } from '@parlor/formats';
import { type Call, getDailyWisdom, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { cardOfTheDay } from './card-of-the-day';

@Controller()
export class DailyWisdomController {
  constructor(private readonly clock: Clock) {}

  @Answers(getDailyWisdom)
  today({ input }: Call<typeof getDailyWisdom>): ReplyOf<typeof getDailyWisdom> {
    const { date = dayOf(this.clock.now()) } = input;
    return { date, card: cardOfTheDay(date) };
  }
}
