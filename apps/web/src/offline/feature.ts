import { type Feature, screen } from '../shell/feature';

export const offline: Feature = {
  routes: [screen('/offline', () => import('./offline-screen'))],
};
