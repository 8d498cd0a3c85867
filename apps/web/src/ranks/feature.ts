import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const ranks: Feature = {
  routes: [
    screen('/leaderboard', () => import('./leaderboard-screen')),
    screen('/players/:id', () => import('./player-screen')),
  ],
  hubTiles: [{ order: 15, Tile: lazy(() => import('./leaderboard-tile')) }],
};
