import { setTimeout as sleep } from 'node:timers/promises';
import { ParlorApi } from '@parlor/client';
import { startBattle } from '@parlor/contracts';
import { benchDisturbance, type Disturbance } from '../battles/disturbance';
import { afterPause, atOnce, humanPace } from '../battles/player';
import { benchTurnCost } from './turn-cost';

const AI_BATTLES = 100;

/** Every player is kept in a battle against the Enlightened AI. */
const aiBattles: Disturbance = {
  name: `${AI_BATTLES} AI battles`,
  pairs: AI_BATTLES / 2,
  async during(origin, players, measure) {
    let running = true;
    const playing = Promise.all(
      players.map(async (player) => {
        const api = new ParlorApi({ origin, token: player.entrant.token });
        player.pace = afterPause(humanPace);
        await sleep(humanPace());
        while (running)
          await player.play((await api.call(startBattle, { opponent: { ai: 'enlightened' } })).id);
      }),
    );
    const measured = sleep(5000).then(measure);
    await Promise.race([measured, playing]);
    running = false;
    for (const player of players) player.pace = atOnce;
    await playing;
    return measured;
  },
};

export async function benchAi(options: { seconds: number; rounds: number }): Promise<void> {
  benchTurnCost();
  await benchDisturbance(aiBattles, options);
}
