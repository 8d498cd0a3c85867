import { randomUUID } from 'node:crypto';
import {
  activateDeck,
  createCustomCard,
  createDeck,
  declineChallenge,
  getBattle,
  getQueue,
  issueChallenge,
  joinQueue,
  leaveQueue,
  listDecks,
} from '@parlor/contracts';
import { availableModes } from '@parlor/testbed';
import type { Page, Route } from 'playwright-core';
import { ArenaPage } from '../testing/arena';
import { describeInBrowser, screenshot, withBrowser } from '../testing/browser';
import { faultyLine } from '../testing/faulty-line';
import { matchedBattle, surrender } from '../testing/matches';
import { sharedDeployment } from '../testing/modes';
import { newGuest, Player } from '../testing/players';

const HOUR_MS = 3_600_000;
const WHOLE_BATTLE_MS = 300_000;

// No other spec may use the shared deployment's queue: its players would be paired with these.
describeInBrowser('playing people in the browser', () => {
  const { origin } = sharedDeployment(availableModes().includes('cluster') ? 'cluster' : 'solo');
  const openPage = withBrowser();
  const idInAddress = ({ page }: ArenaPage) => page.url().split('/').at(-1)!;
  const sees = ({ page }: ArenaPage, text: string | RegExp) => page.getByText(text).first().waitFor();
  const follow = ({ page }: ArenaPage, name: string) => page.getByRole('link', { name, exact: true }).click();
  const seated = (...arenas: ArenaPage[]) =>
    Promise.all(arenas.map((arena) => arena.hand().first().waitFor()));
  const version = (page: Page) => page.locator('main').getAttribute('data-version');

  const whenTicketIsRead = ({ page }: ArenaPage, answer: (route: Route) => Promise<void>) =>
    page.route('**/api/v1/queue', (route) =>
      route.request().method() === 'GET' ? answer(route) : route.fallback(),
    );

  async function visitor(screen: 'phone' | 'desktop') {
    const colorScheme = screen === 'phone' ? 'dark' : 'light';
    return new ArenaPage(await openPage(origin, screen, { reducedMotion: 'reduce', colorScheme }));
  }

  async function signedIn(screen: 'phone' | 'desktop', nickname: string) {
    const arena = await visitor(screen);
    const { token, player } = await (
      await arena.page.request.post('/api/v1/auth/guest', { data: { nickname } })
    ).json();
    return Object.assign(arena, { player: new Player(origin, token, player.id) });
  }

  async function say(arena: ArenaPage, words: string) {
    await arena.button(/^Emotes/).click();
    await arena.button(words).click();
  }

  async function makeAMove(arena: ArenaPage) {
    if (await arena.region('Question').isVisible())
      return arena.move(() => arena.region('Question').getByRole('button').first().click());
    if ((await arena.playable().count()) === 0) return arena.endTurn();
    await arena.playable().first().click();
    await arena.move(() => arena.button('Play').click());
  }

  it(
    'pairs two strangers, who play a ranked battle through a dropped connection',
    async () => {
      const [ada, bo] = await Promise.all([signedIn('phone', 'Ada'), signedIn('desktop', 'Bo')]);
      await bo.page.clock.setSystemTime(Date.now() + HOUR_MS);
      const line = await faultyLine(ada.page);
      const tab = new ArenaPage(await bo.page.context().newPage());
      await Promise.all([ada.page.goto('/'), bo.page.goto('/'), tab.page.goto('/leaderboard')]);
      await tab.page.getByText('Finish a ranked battle to take your place.').waitFor();

      await bo.button('Play ranked').click();
      await sees(bo, 'Players rated 800–1200');
      await bo.page.reload();
      await sees(tab, 'In the ranked queue');
      await bo.page
        .getByRole('timer')
        .getByText(/^[0-2]:(?!00)\d\d$/)
        .waitFor();
      await screenshot(bo.page, 'online-queue-desktop');
      await ada.button('Play ranked').click();
      await seated(ada, bo, tab);
      const id = idInAddress(ada);
      expect([idInAddress(bo), idInAddress(tab)]).toEqual([id, id]);
      expect(await bo.page.getByRole('timer').innerText()).toMatch(/^(1:[0-3]\d|0:[1-5]\d)$/);

      const { seat, currentSeat } = await ada.player.call(getBattle, { id });
      if (seat !== currentSeat) await bo.endTurn();
      await ada.myMove();
      await bo.region('Ada').getByText('Online').waitFor();
      await Promise.all([sees(ada, 'Bo: Hello!'), say(bo, 'Hello!')]);
      await screenshot(ada.page, 'online-arena-phone');
      expect(await ada.spills()).toEqual([]);

      // The move is stored, but its confirmation is lost with the socket.
      const before = Number(await version(ada.page));
      line.deafen();
      await bo.move(() => ada.button('End turn').click());
      await line.cut();
      await sees(ada, 'Reconnecting…');
      await bo.region('Ada').getByText('Away').waitFor();
      await screenshot(bo.page, 'online-arena-desktop');
      await ada.move(async () => line.mend());
      expect(line.commandIds.length).toBeGreaterThan(1);
      expect(new Set(line.commandIds).size).toBe(1);
      expect((await ada.player.call(getBattle, { id })).version).toBe(before + 1);

      await tab.myMove();
      await bo.move(() => makeAMove(tab));
      expect(await version(bo.page)).toBe(await version(tab.page));
      await tab.page.close();

      // Bo only passes, so that Ada wins.
      for (let view; (view = await ada.player.call(getBattle, { id })).status === 'active';) {
        const mover = view.currentSeat === seat ? ada : bo;
        await mover.page.locator(`main[data-version="${view.version}"]`).waitFor();
        await mover.myMove();
        const passes = mover === bo && !(await bo.region('Question').isVisible());
        await (passes ? bo.endTurn() : makeAMove(mover));
      }

      const { result } = await ada.player.call(getBattle, { id });
      expect(result!.winner).toBe(seat);
      const gain = result!.by === 'growth' ? 25 : 35;
      await sees(ada, `+${gain} rating You are rated ${1000 + gain}`);
      await sees(bo, '−15 rating You are rated 985');
      await Promise.all([sees(bo, 'Ada: Good game'), say(ada, 'Good game')]);
      await screenshot(ada.page, 'online-end-phone');
      await screenshot(bo.page, 'online-end-desktop');

      await bo.button('Queue again').click();
      await sees(bo, 'Players rated 785–1185');
      await bo.button('Cancel').click();
      await bo.button('Play ranked').waitFor();
      await screenshot(bo.page, 'online-hub-desktop');
      expect(await bo.player.call(getQueue)).toEqual({ status: 'idle' });

      await follow(ada, `You are rated ${1000 + gain}`);
      for (const name of [`Ada You ${1000 + gain}`, 'Bo 985'])
        await ada.page.getByRole('row', { name }).first().waitFor();

      await ada.page.goto('/history');
      await ada.page.getByRole('link', { name: new RegExp(`Ranked · Bo.*\\+${gain} rating`) }).waitFor();
      await screenshot(ada.page, 'online-history-phone');
    },
    WHOLE_BATTLE_MS,
  );

  it('explains a refused deck, notices a lost ticket, and leaves the queue for the AI', async () => {
    const cy = await signedIn('phone', 'Cy');
    const starter = (await cy.player.call(listDecks)).items.find(({ active }) => active)!;
    const card = await cy.player.call(createCustomCard, { thought: 'We kept every button.', theme: 'time' });
    const own = await cy.player.call(createDeck, { name: 'Own', cardIds: starter.cardIds.with(0, card.id) });
    await cy.player.call(activateDeck, { id: own.id });
    await cy.page.goto('/');
    await cy.button('Play casual').click();
    await sees(cy, 'Custom cards play against the AI and in challenges.');
    await cy.button(`${starter.name} Play with this`).waitFor();
    await screenshot(cy.page, 'online-refused-phone');
    await cy.button(`${starter.name} Play with this`).click();
    await sees(cy, 'Finding an opponent');

    await cy.player.call(activateDeck, { id: starter.id });
    await cy.player.call(leaveQueue);
    await cy.button('Join the casual queue').click();
    await sees(cy, 'Finding an opponent');

    const ticket = await cy.player.call(getQueue);
    await whenTicketIsRead(cy, (route) => route.fulfill({ json: { ...ticket, waitedSeconds: 45 } }));
    await cy.button('Play the AI instead').waitFor();
    await screenshot(cy.page, 'online-queue-phone');
    await cy.button('Play the AI instead').click();
    await cy.page.getByRole('region', { name: /^Pip/ }).first().waitFor();
    expect(await cy.player.call(getQueue)).toEqual({ status: 'idle' });
  });

  it('finds a match made while the socket was down, or just before a cancel', async () => {
    const [cy, rival] = await Promise.all([signedIn('phone', 'Cy'), newGuest({ origin }, 'Rival')]);
    const line = await faultyLine(cy.page);
    const rivalJoins = () => rival.call(joinQueue, { mode: 'casual' }).then(() => matchedBattle(rival));
    await cy.start();
    await line.cut();
    await cy.player.call(joinQueue, { mode: 'casual' });
    const first = await rivalJoins();
    line.mend();
    await cy.page.waitForURL(`/battles/${first}`);
    await surrender(rival, first);
    await sees(cy, 'Casual battles are not rated.');

    await cy.button('Queue again').click();
    await sees(cy, 'Finding an opponent');
    await whenTicketIsRead(cy, (route) => route.abort());
    await line.cut();
    const second = await rivalJoins();
    await Promise.all([sees(cy, 'An opponent was found just before'), cy.button('Cancel').click()]);
    await cy.page.waitForURL(`/battles/${second}`);
  });

  it('seats a visitor who opens a link, and swaps the seats for a rematch', async () => {
    const [host, friend] = await Promise.all([signedIn('desktop', 'Dee'), visitor('phone')]);
    await host.page.goto('/');
    await follow(host, 'Challenge a friend');
    await host.button('Make a link').click();
    const link = await host.page.getByLabel('Send this link').inputValue();
    await screenshot(host.page, 'online-link-desktop');
    await friend.page.goto(link);
    await sees(friend, 'Dee challenges you');
    expect(await friend.page.context().cookies()).toEqual([]);
    await screenshot(friend.page, 'online-invited-phone');
    await friend.button('Accept').click();
    await seated(host, friend);
    const first = await host.player.call(getBattle, { id: idInAddress(friend) });

    await friend.button('Emotes').click();
    await friend.page.getByRole('switch').check();
    await screenshot(friend.page, 'online-emotes-phone');
    await friend.page.reload();
    await friend.button('Emotes (muted)').waitFor();
    await Promise.all([sees(host, 'You: Hello!'), say(host, 'Hello!')]);
    expect(await friend.page.getByText('Hello!').count()).toBe(0);

    await surrender(host.player, first.id);
    await sees(host, 'Challenges are not rated.');
    await host.button('Rematch').click();
    await friend.button('Decline').click();
    await sees(host, 'declined the rematch.');
    await host.button('Rematch').click();
    await sees(friend, 'Dee offers a rematch.');
    await screenshot(friend.page, 'online-rematch-phone');
    await friend.button('Accept').click();
    await seated(host, friend);
    const second = await host.player.call(getBattle, { id: idInAddress(friend) });
    expect([idInAddress(host), second.seat]).toEqual([second.id, 1 - first.seat]);
  });

  it('challenges one of two namesakes, and announces a challenge everywhere but over a board', async () => {
    const nickname = `Eve ${randomUUID().slice(0, 8)}`;
    const [fay, ...eves] = await Promise.all([
      signedIn('phone', 'Fay'),
      newGuest({ origin }, nickname),
      newGuest({ origin }, nickname),
    ]);
    await fay.page.goto('/challenge');
    await fay.page.getByLabel('Their nickname').fill(`${nickname}?`);
    await fay.button('Challenge').click();
    await sees(fay, 'No player has that nickname.');
    await fay.page.getByLabel('Their nickname').fill(nickname.toUpperCase());
    await fay.button('Challenge').click();
    await fay
      .button(/Rated 1000$/)
      .nth(1)
      .waitFor();
    await screenshot(fay.page, 'online-namesakes-phone');
    await fay
      .button(/Rated 1000$/)
      .nth(1)
      .click();
    await fay.button('Withdraw').click();
    await sees(fay, 'This challenge was withdrawn');

    await fay.page.goto(`/challenge?player=${eves[0].id}`);
    await sees(fay, `Challenge ${nickname}`);
    await fay.button('Send the challenge').click();
    await sees(fay, `Waiting for ${nickname}`);
    await eves[0].call(declineChallenge, { id: idInAddress(fay) });
    await sees(fay, `${nickname} said no this time.`);

    const brief = await eves[0].call(issueChallenge, { expiresInSeconds: 1 });
    await fay.page.goto(`/challenges/${brief.id}`);
    await sees(fay, 'This challenge has expired');

    await fay.start();
    await eves[1].call(issueChallenge, { playerId: fay.player.id });
    const notice = fay.page.getByText(`${nickname} challenges you`);
    await notice.waitFor({ state: 'attached' });
    expect(await notice.isVisible()).toBe(false);
    await follow(fay, 'Front page');
    await notice.waitFor();
    await screenshot(fay.page, 'online-notice-phone');
    await fay.button('Accept').click();
    await fay.region(nickname).getByText('Away').waitFor();
  });
});
