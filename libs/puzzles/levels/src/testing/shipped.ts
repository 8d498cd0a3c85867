import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadWorlds } from '../worlds';

export const DATA = join(__dirname, '../../data');
export const worlds = loadWorlds((name) => readFileSync(join(DATA, name)));
export const levels = worlds.flatMap((world) => world.levels);
