import { preference } from '@parlor/ui';

const MOST_STEPS = 50;

/** The number of the step reached on this device. Change the key's version when the steps change. */
export const progress = preference<string>('tutorial.1', [
  '0',
  'finished',
  ...Array.from({ length: MOST_STEPS }, (_, step) => String(step + 1)),
]);
