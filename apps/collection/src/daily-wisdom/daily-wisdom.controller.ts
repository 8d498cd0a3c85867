import { Controller } from '@nestjs/common';
import { type Call, getDailyWisdom, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';
import { utcDate } from './calendar';
import { cardOfTheDay } from './card-of-the-day';

@Controller()
export class DailyWisdomController {
  @Answers(getDailyWisdom)
  today({ input }: Call<typeof getDailyWisdom>): ReplyOf<typeof getDailyWisdom> {
    const { date = utcDate(new Date()) } = input;
    return { date, card: cardOfTheDay(date) };
  }
}
