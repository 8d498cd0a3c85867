import { Sparkle } from 'lucide-react';
import { type Feature, screen } from '../shell/feature';

export const hub: Feature = {
  routes: [screen('/', () => import('./hub-screen'))],
  nav: { to: '/', label: 'Play', icon: Sparkle, order: 10 },
};
