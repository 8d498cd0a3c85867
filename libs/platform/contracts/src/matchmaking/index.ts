export * from './challenges';
export * from './pairing';
export * from './queue';
