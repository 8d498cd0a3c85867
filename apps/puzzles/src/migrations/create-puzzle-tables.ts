import { sqlMigration } from '@parlor/event-store';

export const createPuzzleTables = sqlMigration(
  'CreatePuzzleTables',
  '2026-12-02T00:00Z',
  `CREATE TABLE puzzles.daily_results (
     player_id uuid, date text, moves int NOT NULL, stars int NOT NULL, PRIMARY KEY (player_id, date));
   CREATE TABLE puzzles.daily_tallies (date text, moves int, players int NOT NULL, PRIMARY KEY (date, moves));
   CREATE TABLE puzzles.published_levels (
     id uuid PRIMARY KEY, author_id uuid NOT NULL, layout json NOT NULL, par int NOT NULL,
     published_at timestamptz NOT NULL);
   CREATE INDEX ON puzzles.published_levels (published_at, id);
   CREATE INDEX ON puzzles.published_levels (author_id, published_at, id);
   CREATE TABLE puzzles.level_words (
     id uuid PRIMARY KEY, author_id uuid NOT NULL, title text NOT NULL, hints json NOT NULL);
   CREATE INDEX ON puzzles.level_words (author_id);
   CREATE TABLE puzzles.level_tallies (id uuid PRIMARY KEY, plays int NOT NULL, clears int NOT NULL);
   CREATE INDEX ON puzzles.level_tallies (plays, id);
   CREATE TABLE puzzles.attempts (player_id uuid, level_id uuid, best_moves int, PRIMARY KEY (player_id, level_id))`,
);
