export * from './balance';
export * from './definitions';
export * from './overview';
export * from './players';
export * from './puzzles';
export * from './report';
