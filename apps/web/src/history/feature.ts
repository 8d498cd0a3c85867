import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const history: Feature = {
  routes: [screen('/history', () => import('./history-screen'))],
  hubTiles: [{ order: 90, Tile: lazy(() => import('./history-tile')) }],
};
