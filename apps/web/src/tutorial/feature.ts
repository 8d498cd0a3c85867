import { type Feature, screen } from '../shell/feature';

export const tutorial: Feature = {
  fullScreenRoutes: [screen('/tutorial', () => import('./tutorial-screen'))],
};
