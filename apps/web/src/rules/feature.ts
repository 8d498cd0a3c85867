import { type Feature, screen } from '../shell/feature';

export const rules: Feature = {
  routes: [screen('/rules', () => import('./rules-screen'))],
};
