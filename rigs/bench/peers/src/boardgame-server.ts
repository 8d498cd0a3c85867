import { PostgresStore } from 'bgio-postgres';
import { Server } from 'boardgame.io/dist/cjs/server.js';
import { KEPT_IDLE_MS } from '../../src/peers/table';
import { cardGame } from './boardgame-game';

const [port, url = ''] = process.argv.slice(2);
const db = new PostgresStore(url, { logging: false, pool: { max: 10, idle: KEPT_IDLE_MS } });
const server = Server({ games: [cardGame], db, origins: false });

// It has no setting for the address to listen on.
const listen = server.app.listen.bind(server.app);
server.app.listen = ((_port: number, done: () => void) =>
  listen(Number(port), '127.0.0.1', done)) as typeof listen;

await server.run(Number(port));
console.log('listening');
