import { z } from 'zod';
import { endpoint } from '../endpoint';
import { id } from '../fields';
import { milestone } from '../milestone';

/** Every service erases the player's personal rows, and ignores what it hears of them afterwards. */
export const playerDeleted = milestone({
  source: 'accounts',
  type: 'player.deleted',
  version: 1,
  data: z.object({ playerId: id }),
});

/** Each service that keeps anything of a player answers this for itself, through `addressedTo`. */
export const exportPlayerData = endpoint({
  service: 'accounts',
  name: 'exportPlayerData',
  summary: "One page of a service's data about a player. Sections of the same name are joined",
  access: 'player',
  input: z.object({ cursor: z.string().optional() }),
  reply: z.object({
    sections: z.record(z.string(), z.array(z.unknown())),
    nextCursor: z.string().optional(),
  }),
});
