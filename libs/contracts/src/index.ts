export * from './api';
export * from './derived-id';
export * from './endpoint';
export * from './fields';
export * from './milestone';
export * from './problem';
export * from './registry';
export * from './socket';
