import { getBattle } from '@parlor/contracts';
import { startSolo } from '@parlor/testbed';
import fc from 'fast-check';
import { actionFrame, withBots } from '../testing/bot';
import { withOwn } from '../testing/own-deployment';
import { newGuest } from '../testing/players';
import { expectClear } from './clear-refusal';
import { damaged, SEARCH, someDamage } from './damage';

const MAX_FRAME_BYTES = 16 * 1024;

// The real server, so that what gets past the schema meets the rules and the database too.
const parlor = withOwn(() => startSolo({ NODE_OPTIONS: '--max-old-space-size=256' }));
const { signIn } = withBots();

it('a damaged frame gets its answer or a clear refusal, and the socket goes on', async () => {
  const player = await newGuest(parlor());
  const [view, bot] = [await player.startBattle({ clock: false }), await signIn(player)];
  const { instanceId } = view.you.hand[0]!;
  const clean = [
    { type: 'auth', token: player.token },
    { type: 'watch', battleId: view.id },
    { type: 'spectate', battleId: view.id },
    actionFrame(view, { type: 'answerReflection', instanceId, answer: 'Because.' }),
    actionFrame(view, { type: 'activateAbility', instanceId }),
  ].map((frame) => JSON.stringify(frame));
  const answerTo = (frame: Buffer) =>
    new Promise<any>((answered, failed) => {
      const hear = (data: Buffer) => {
        const answer = JSON.parse(String(data));
        if (answer.type === 'error' || answer.type === 'view') answered(answer);
        else bot.socket.once('message', hear);
      };
      bot.socket.once('message', hear).send(frame);
      void bot.closed.then((code) => failed(new Error(`The socket closed with ${code}.`)));
    });

  const codes = new Set<string>();
  const property = fc.asyncProperty(
    fc.nat(clean.length - 1),
    someDamage(MAX_FRAME_BYTES),
    async (which, damage) => {
      const { type, status, code, detail } = await answerTo(damaged(clean[which]!, damage));
      if (type === 'view') return;
      codes.add(code);
      expect(status).toBeLessThan(500);
      expectClear(detail);
    },
  );
  await fc.assert(property, { ...SEARCH, numRuns: 5 * SEARCH.numRuns, timeout: 60_000, endOnFailure: true });
  expect([...codes]).toEqual(
    expect.arrayContaining(['malformed_json', 'invalid_frame', 'frame_too_large', 'no_open_question']),
  );
  expect(await player.call(getBattle, { id: view.id })).toEqual(view);
}, 3_600_000);
