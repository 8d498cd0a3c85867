import { lazy } from 'react';
import { type Feature, screen } from '../shell/feature';

export const online: Feature = {
  routes: [
    screen('/queue', () => import('./queue/queue-screen')),
    screen('/challenge', () => import('./challenges/invite-screen')),
    screen('/challenges/:id', () => import('./challenges/challenge-screen')),
  ],
  Companion: lazy(() => import('./notices/notices')),
};
