const figure = (title: string, definition: string): { title: string; definition: string } => ({
  title,
  definition,
});

/** Each figure in plain words, under the name of its field in the reports. */
export const FIGURE_DEFINITIONS = {
  players: figure(
    'Players',
    'Accounts that exist now, guests and bots included. Erased ones are not counted.',
  ),
  battlesFinished: figure(
    'Battles finished',
    'Battles that reached a result. An aborted battle is never counted.',
  ),
  puzzlesSolved: figure(
    'Puzzles solved',
    'Each level counts once for each player who cleared it, and so does each daily puzzle solved on its day. A better clear adds nothing, and levels that players published are left out.',
  ),
  newPlayers: figure(
    'New players',
    'Accounts made in the period. Days are UTC and weeks begin on Monday. A week or a month is counted whole, even where the range cuts it.',
  ),
  activePlayers: figure(
    'Active players',
    'Players who, in the period, joined, began a battle, finished the tutorial, opened a pack, played a puzzle level or solved the daily puzzle. Each counts once in a period.',
  ),
  retention: figure(
    'Retention',
    'Of the players who joined in the range, the share who were active exactly 1, 7 or 30 UTC days later. A player enters the sample only when that day is over.',
  ),
  funnel: figure(
    'Funnel',
    'Of the players who joined in the range, those who have since finished the tutorial, also begun a battle, and also begun a ranked battle. A first visit is the making of a guest account. “By any path” includes those who skipped an earlier step.',
  ),
  ratings: figure(
    'Ratings',
    'The present rating of each player who has finished a rated battle and still has an account. The date range does not apply.',
  ),
  battles: figure(
    'Battles',
    'Battles that ended in the range, in the chosen mode and catalogue version. Aborted ones are left out.',
  ),
  endings: figure(
    'Ways to win',
    'The share of finished battles that ended in each way, draws, surrenders and timeouts included.',
  ),
  length: figure(
    'Battle length',
    'The round in which each battle ended. In a round, each player has one turn.',
  ),
  firstSeat: figure(
    'First-seat share',
    'Of the battles with a winner, the share won by whoever moved first. It is compared with 50%.',
  ),
  aiLevels: figure(
    'Results against the AI',
    'Of the battles against each level of the AI, the share that the player won.',
  ),
  themes: figure(
    'Matrix of themes',
    'A side’s theme is the primary theme that it played most often, custom cards aside; a tie goes to the one played first. Each cell is the share of battles with a winner that one theme won against another, the AI’s sides included. It is compared with 50%.',
  ),
  playRate: figure(
    'Play rate',
    'Of all the sides that players took in finished battles, the share that played the card at least once. The AI’s sides and custom cards are left out.',
  ),
  winRate: figure(
    'Win rate',
    'Of the players’ sides that played the card, the share that won. Winners tend to play more cards, so it is compared with the same rate over all cards together, and not with 50%. It shows what goes with winning, which need not be its cause.',
  ),
  drops: figure(
    'Drop rates',
    'The share of each rarity among the cards in packs opened in the range, beside the rate that the rules state. Mode and catalogue version do not apply.',
  ),
  interval: figure(
    'Confidence interval',
    'The 95% Wilson interval: the true rates that could well have given this sample. The smaller the sample, the wider it is.',
  ),
  outlier: figure(
    'Outlier',
    'A rate from a sample of at least 30 that is too far from what it is compared with to be chance. The test (the Chernoff bound) is stricter in a larger table, so that a fair table shows a false flag less than one time in twenty.',
  ),
  levelPlayers: figure(
    'Players of a level',
    'Players who first tried the level in the range. Its other figures follow these same players up to now.',
  ),
  starts: figure(
    'Starts',
    'Times that the level was opened, as the game reported them. A player who reported none, such as a bot or someone offline, counts as one start.',
  ),
  clears: figure(
    'Clears',
    'Players whose solution the server replayed and accepted, of those who tried the level.',
  ),
  stars: figure('Stars', 'The best stars of each player who cleared the level.'),
  overPar: figure('Moves against par', 'The moves in each player’s best clear, beside the level’s par.'),
  hints: figure(
    'Hints',
    'Hints asked for, as the game reported them, and the share of players who asked for any.',
  ),
  quits: figure(
    'Quits',
    'Times that a player left the level without clearing it, by the moves then on the board, as the game reported them.',
  ),
  gaveUp: figure(
    'Gave up here',
    'Players who have not cleared this level, and for whom it is the last level that they played. It includes anyone who is still at it.',
  ),
} as const;

export type FigureName = keyof typeof FIGURE_DEFINITIONS;
