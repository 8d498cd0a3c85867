import { type Feature, screen } from '../shell/feature';

export const review: Feature = {
  routes: [screen('/battles/:id/review', () => import('./review-screen'))],
};
