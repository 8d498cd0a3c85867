import { Controller } from '@nestjs/common';
import { dayOf } from '@parlor/formats';
import { type Call, getDailyWisdom, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { cardOfTheDay } from './card-of-the-day';

@Controller()
export class DailyWisdomController {
  @Answers(getDailyWisdom)
  today({ input }: Call<typeof getDailyWisdom>): ReplyOf<typeof getDailyWisdom> {
    const { date = dayOf(Date.now()) } = input;
    return { date, card: cardOfTheDay(date) };
  }
}
