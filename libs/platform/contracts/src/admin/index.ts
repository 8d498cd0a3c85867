export * from './action';
export * from './admins';
export * from './announcements';
export * from './audit';
export * from './battles';
export * from './content';
export * from './players';
export * from './queues';
