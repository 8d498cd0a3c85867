export * from './cards';
export * from './owned';
export * from './custom';
