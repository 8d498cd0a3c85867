export { dailyPuzzle } from './daily';
export { hintCost } from './generation/hint-cost';
export { withoutIdleWalls } from './generation/idle-walls';
export { isOneRoom } from './generation/one-room';
export { scatter, seededDice, type Dice, type Recipe } from './generation/scatter';
export { worldLocks, type WorldLock } from './locks';
export { loadWorlds, type World } from './worlds';
