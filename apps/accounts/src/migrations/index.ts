import { createPlayers } from './create-players';
import { createStandings } from './create-standings';

export const migrations = [createPlayers, createStandings];
