export * from './credentials';
export * from './leaving';
export * from './players';
export * from './profile';
export * from './ranks';
export * from './sessions';
export * from './statistics';
export * from './visit';
