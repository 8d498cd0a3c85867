import type { Cluster } from '@parlor/testbed';
import { confirmedCommands } from './commands';
import { query } from './database';
import type { Evidence } from './evidence';
import { rebuild } from './rebuilt';

/** Damages the real database, and returns an id that the checker must name. */
type Plant = (cluster: Cluster, evidence: Evidence) => Promise<string>;

const loseMove: Plant = async (cluster, evidence) => {
  const move = confirmedCommands(evidence).findLast(({ kind }) => kind === 'move');
  if (!move) throw new Error('No move was confirmed, so none can be lost.');
  await query(cluster, 'DELETE FROM battles.events WHERE stream = $1 AND command_id = $2', [
    move.stream,
    move.commandId,
  ]);
  return move.commandId;
};

/** As if a result had been heard twice and not recognised: the log and its projections agree on the error. */
const doubleReward: Plant = async (cluster) => {
  const [doubled] = await query<{ stream: string }>(
    cluster,
    `INSERT INTO collection.events (stream, version, schema_version, at, events)
     SELECT stream, (SELECT max(version) + 1 FROM collection.events WHERE stream = first.stream),
       schema_version, at, events
     FROM collection.events AS first WHERE (events -> 0 -> 'reward' ->> 'packs')::int > 0
     LIMIT 1 RETURNING stream`,
  );
  if (!doubled) throw new Error('No battle was rewarded, so no reward can be doubled.');
  await rebuild(cluster, 'collection');
  return doubled.stream.replace('collection:', '');
};

export const PLANTS = { 'lost-move': loseMove, 'doubled-reward': doubleReward };
