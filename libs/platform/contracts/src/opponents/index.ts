export * from './advice';
export * from './roster';
