export * from './editing';
export * from './library';
