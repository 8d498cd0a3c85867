import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const watching: Feature = {
  routes: [screen('/live', () => import('./live/live-screen'))],
  fullScreenRoutes: [
    screen('/watch/:id', () => import('./live/watch-screen')),
    screen('/replays/:id', () => import('./replay/replay-screen')),
  ],
  hubTiles: [{ order: 60, Tile: lazy(() => import('./live/live-tile')) }],
};
