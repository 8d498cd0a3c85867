import { Controller } from '@nestjs/common';
import { AI_LEVELS, CHARACTERS, decksOf } from '@parlor/card-ai';
import { listOpponents, type ReplyOf } from '@parlor/contracts';
import { Answers } from '@parlor/messaging';

@Controller()
export class RosterController {
  @Answers(listOpponents)
  list(): ReplyOf<typeof listOpponents> {
    const items = AI_LEVELS.map((level) => {
      const { name, title, line, face } = CHARACTERS[level];
      const decks = decksOf(level).map((deck) => ({ key: deck.key, name: deck.name, way: deck.way }));
      return { level, name, title, line, face, decks };
    });
    return { items };
  }
}
