export { bestAction } from './best-action';
export { AI_LEVELS, chooseAction, type AiLevel } from './levels';
export { seededRandom, type Random } from './random';
