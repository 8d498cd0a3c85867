import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const customCards: Feature = {
  routes: [screen('/workshop', () => import('./workshop-screen'))],
  hubTiles: [{ order: 45, Tile: lazy(() => import('./workshop-tile')) }],
};
