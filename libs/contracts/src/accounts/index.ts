export * from './leaving';
export * from './players';
export * from './visit';
