import { UserRound } from 'lucide-react';
import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const account: Feature = {
  routes: [
    screen('/profile', () => import('./profile/profile-screen')),
    screen('/profile/settings', () => import('./settings/settings-screen')),
    screen('/profile/account', () => import('./security/account-screen')),
    screen('/profile/bots', () => import('./bots/bots-screen')),
    screen('/sign-in', () => import('./access/sign-in-screen')),
    screen('/sign-up', () => import('./access/sign-up-screen')),
    screen('/recover', () => import('./access/recover-screen')),
  ],
  nav: { to: '/profile', label: 'Profile', icon: UserRound, order: 50 },
  hubTiles: [{ order: 90, Tile: lazy(() => import('./account-tile')) }],
};
