import { Layers } from 'lucide-react';
import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const decks: Feature = {
  routes: [
    screen('/decks', () => import('./list/decks-screen')),
    screen('/decks/import', () => import('./sharing/import-screen')),
    screen('/decks/shared', () => import('./sharing/shared-screen')),
    screen('/decks/:id', () => import('./builder/builder-screen')),
  ],
  nav: { to: '/decks', label: 'Decks', icon: Layers, order: 30 },
  hubTiles: [{ order: 5, Tile: lazy(() => import('./active-deck-tile')) }],
};
