export * from './accounts';
export * from './battles';
export * from './collection';
export * from './decks';
export * from './operations';
export * from './opponents';
export * from './puzzles';
export * from './matchmaking';
