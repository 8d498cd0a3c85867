import * as features from '../features';
import { hubOf } from '../hub/feature';
import type { Feature } from './feature';

const listed: readonly Feature[] = Object.values(features);

export const FEATURES: readonly Feature[] = [hubOf(listed), ...listed];
