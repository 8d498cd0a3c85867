export * from './accounts';
export * from './battles';
export * from './collection';
export * from './decks';
export * from './operations';
export * from './puzzles';
export * from './matchmaking';
