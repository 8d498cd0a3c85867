import type { Page, Request } from 'playwright-core';
import { eventually } from '@parlor/testbed';
import { Player } from '../players';

/** Makes the page a guest, before it loads. */
export async function becomeGuest(page: Page, { origin }: { readonly origin: string }) {
  const { token, player } = await (await page.request.post('/api/v1/auth/guest')).json();
  return new Player(origin, token, player.id);
}

/** Walks through the client, and stops wherever there is something new to look at. */
export class Tourist {
  private readonly calls = new Set<Request>();

  constructor(
    readonly page: Page,
    readonly parlor: { readonly origin: string },
    private readonly inspect: (stop: string) => Promise<void>,
  ) {
    page.on(
      'request',
      (request) => ['fetch', 'script'].includes(request.resourceType()) && this.calls.add(request),
    );
    page.on('requestfinished', (request) => this.calls.delete(request));
    page.on('requestfailed', (request) => this.calls.delete(request));
  }

  becomeGuest = () => becomeGuest(this.page, this.parlor);
  press = (name: string | RegExp) => this.page.getByRole('button', { name, exact: true }).last().click();
  sees = (text: string | RegExp) => this.page.getByText(text).filter({ visible: true }).first().waitFor();

  /** As a link would, which spares a page load. */
  async go(path: string) {
    if (this.page.url() === 'about:blank') return void (await this.page.goto(path));
    await this.page.evaluate((url) => {
      history.pushState({ key: url, idx: history.length }, '', url);
      dispatchEvent(new PopStateEvent('popstate'));
    }, path);
  }

  async stop(name: string, text?: string | RegExp) {
    if (text) await this.sees(text);
    await eventually(async () => {
      if (this.calls.size > 0) throw new Error(`Still loading: ${[...this.calls][0]!.url()}`);
    });
    await this.inspect(name);
  }

  async visit(name: string, path: string, text: string | RegExp) {
    await this.go(path);
    await this.stop(name, text);
  }

  /** Opens a dialog with its button, stops there and closes it. */
  async peek(name: string, button: string | RegExp) {
    await this.press(button);
    await this.page.getByRole('dialog').waitFor();
    await this.stop(name);
    await this.page.keyboard.press('Escape');
    await this.page.getByRole('dialog').waitFor({ state: 'detached' });
  }
}
