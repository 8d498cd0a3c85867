import { Sparkle } from 'lucide-react';
import { createElement } from 'react';
import { type Feature, inOrder } from '../shell/feature';

/** The front page, which shows the other features' tiles. */
export function hubOf(features: readonly Feature[]): Feature {
  const tiles = inOrder(features.flatMap(({ hubTiles = [] }) => hubTiles)).map(({ Tile }) => Tile);
  return {
    routes: [
      {
        path: '/',
        lazy: async () => ({ element: createElement((await import('./hub-screen')).HubScreen, { tiles }) }),
      },
    ],
    nav: { to: '/', label: 'Play', icon: Sparkle, order: 10 },
  };
}
