export * from './history';
export * from './journal';
export * from './milestones';
export * from './play';
export * from './positions';
export * from './view';
export * from './company';
export * from './watching';
