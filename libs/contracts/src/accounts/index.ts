export * from './leaving';
export * from './players';
