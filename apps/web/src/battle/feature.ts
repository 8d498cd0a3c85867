import { type Feature, screen } from '../shell/feature';

export const battle: Feature = {
  fullScreenRoutes: [screen('/battles/:id', () => import('./battle-screen'))],
};
