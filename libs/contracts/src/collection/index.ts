export * from './cards';
export * from './owned';
