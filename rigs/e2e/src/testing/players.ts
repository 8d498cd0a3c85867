import { randomUUID } from 'node:crypto';
import { bestAction } from '@parlor/card-ai';
import { rulesFor } from '@parlor/card-catalog';
import type { Action, BattleView } from '@parlor/card-rules';
import { ParlorApi } from '@parlor/client';
import { act, getBattle, signInAsGuest, startBattle } from '@parlor/contracts';
import { eventually } from '@parlor/testbed';

/** A request as any script would make it, for checking the contract by its names. */
export async function request(
  origin: string,
  route: string,
  options: { token?: string; cookie?: string; site?: string; body?: unknown } = {},
) {
  const [method, path] = route.split(' ');
  const { token, cookie, site, body } = options;
  const response = await fetch(`${origin}/api/v1${path}`, {
    method,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      ...(cookie && { cookie }),
      ...(site && { 'sec-fetch-site': site }),
      ...(body !== undefined && { 'content-type': 'application/json' }),
    },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, headers: response.headers, body: (await response.json()) as any };
}

export class Player extends ParlorApi {
  constructor(
    readonly origin: string,
    readonly token: string,
    readonly id: string,
  ) {
    super({ origin, token });
  }

  request(route: string, body?: unknown) {
    return request(this.origin, route, { token: this.token, body });
  }

  act({ id, version }: BattleView, action: Action) {
    return this.call(act, { id, commandId: randomUUID(), expectedVersion: version, action });
  }

  /** The view once it is this player's turn, or the battle is over. */
  myTurn(id: string) {
    return eventually(async () => {
      const view = await this.call(getBattle, { id });
      if (view.status === 'active' && view.currentSeat !== view.seat)
        throw new Error('The opponent has not moved.');
      return view;
    });
  }

  async startBattle(options: { deckId?: string; clock?: boolean } = {}) {
    return this.myTurn((await this.call(startBattle, { opponent: { ai: 'novice' }, ...options })).id);
  }

  async playToEnd(id: string, choose = (view: BattleView): Action => bestAction(view, rulesFor(view))) {
    let view = await this.myTurn(id);
    while (view.status === 'active') {
      await this.act(view, choose(view));
      view = await this.myTurn(id);
    }
    return view;
  }
}

export async function newGuest({ origin }: { origin: string }, nickname?: string) {
  const { token, player } = await new ParlorApi({ origin }).call(signInAsGuest, { nickname });
  return new Player(origin, token, player.id);
}
