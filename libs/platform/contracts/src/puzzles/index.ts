export * from './daily';
export * from './levels';
export * from './milestones';
export * from './shared';
