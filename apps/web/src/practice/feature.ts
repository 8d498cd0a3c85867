import { type Feature, screen } from '../shell/feature';

export const practice: Feature = {
  fullScreenRoutes: [screen('/practice', () => import('./practice-screen'))],
};
