export * from './card';
export { copyLimit, effectivePower } from './card-numbers';
export { describeAbility } from './describe-ability';
export type * from './ruleset';
export * from './rulesets/versions';
export * from './seat';
export * from './themes';
