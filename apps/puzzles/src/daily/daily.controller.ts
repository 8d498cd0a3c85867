import { Controller } from '@nestjs/common';
import { dayOf } from '@parlor/formats';
import { type Call, getDailyPuzzle, type ReplyOf, solveDailyPuzzle } from '@parlor/contracts';
import { EventStore } from '@parlor/event-store';
import { Answers, Pushes } from '@parlor/messaging';
import { Clock } from '@parlor/service-kit';
import { DataSource } from 'typeorm';
import { decideDaily } from '../progress/puzzler';
import { puzzlers } from '../progress/puzzler.aggregate';
import { scoreOf } from '../progress/score';
import { DailyPuzzles } from './daily-puzzles';
import { DailyTally } from './daily.entities';
import { streakOn } from './streak';

@Controller()
export class DailyController {
  constructor(
    private readonly store: EventStore,
    private readonly dataSource: DataSource,
    private readonly dailyPuzzles: DailyPuzzles,
    private readonly pushes: Pushes,
    private readonly clock: Clock,
  ) {}

  @Answers(getDailyPuzzle)
  async get({ input }: Call<typeof getDailyPuzzle>): Promise<ReplyOf<typeof getDailyPuzzle>> {
    const { date = dayOf(this.clock.now()) } = input;
    const level = await this.dailyPuzzles.puzzleOf(date);
    const tallies = await this.dataSource.manager.find(DailyTally, {
      where: { date },
      order: { moves: 'ASC' },
    });
    return { date, level, distribution: tallies.map(({ moves, players }) => ({ moves, players })) };
  }

  @Answers(solveDailyPuzzle)
  async solve({ playerId, input }: Call<typeof solveDailyPuzzle>): Promise<ReplyOf<typeof solveDailyPuzzle>> {
    const { date, moves, commandId } = input;
    const level = await this.dailyPuzzles.puzzleOf(date);
    const { events, state, isNew } = await this.store.streams(puzzlers).execute(playerId, {
      commandId: commandId && `daily/${date}/${commandId}`,
      decide: (puzzler) => decideDaily(puzzler, { date, level }, moves, this.clock.now()),
    });
    if (isNew) this.pushes.news(playerId, 'puzzles');
    const score = events.find((event) => event.type === 'DailyCleared') ?? scoreOf(level, moves);
    return { moves: score.moves, stars: score.stars, streak: streakOn(state.daily, date) };
  }
}
