import { ArenaPage } from '../../testing/arena';
import { type OpenPage } from '../../testing/browser';
import { Player } from '../../testing/players';

export const idInAddress = ({ page }: ArenaPage) => page.url().split('/').at(-1)!;
export const sees = ({ page }: ArenaPage, text: string | RegExp) => page.getByText(text).first().waitFor();
export const follow = ({ page }: ArenaPage, name: string) =>
  page.getByRole('link', { name, exact: true }).click();
export const seated = (...arenas: ArenaPage[]) =>
  Promise.all(arenas.map((arena) => arena.hand().first().waitFor()));

export async function say(arena: ArenaPage, words: string) {
  await arena.button(/^Emotes/).click();
  await arena.button(words).click();
}

export function visitorsTo(origin: string, openPage: OpenPage) {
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

  return { origin, visitor, signedIn };
}

export type Visitors = ReturnType<typeof visitorsTo>;
