// boardgame.io's entry points are folders, which Node's ES modules cannot import.
declare module 'boardgame.io/dist/cjs/client.js' {
  export * from 'boardgame.io/client';
}
declare module 'boardgame.io/dist/cjs/core.js' {
  export * from 'boardgame.io/core';
}
declare module 'boardgame.io/dist/cjs/multiplayer.js' {
  export * from 'boardgame.io/multiplayer';
}
declare module 'boardgame.io/dist/cjs/server.js' {
  export * from 'boardgame.io/server';
}
