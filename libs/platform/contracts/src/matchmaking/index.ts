export * from './challenges';
export * from './queue';
