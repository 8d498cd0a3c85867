import { blockAt, type Board, type Cell, type Move, type MoveReport, type Step } from '@parlor/puzzle-rules';

/** People count columns and rows from 1. */
export const placeName = ({ x, y }: Cell): string => `column ${x + 1}, row ${y + 1}`;

export const blocksLeft = ({ blocks: { length } }: Board): string =>
  length === 0 ? 'The board is clear.' : `${length} ${length === 1 ? 'block' : 'blocks'} left.`;

function reportInWords(report: MoveReport, { direction }: Move): string {
  if (report.type === 'slid')
    return `The ${report.block.color} block slides ${direction} to ${placeName(report.to)}.`;
  const [moving, still] = report.blocks;
  if (report.type === 'destroyed') return `Both ${moving.color} blocks vanish.`;
  return `The ${moving.color} and the ${still.color} make ${report.color} at ${placeName(report.cell)}.`;
}

export const stepInWords = ({ move, reports, board }: Step): string =>
  [...reports.map((report) => reportInWords(report, move)), blocksLeft(board)].join(' ');

export function boardInWords({ width, height, walls }: Board): string {
  const wallList = walls.length > 0 ? `Walls at ${walls.map(placeName).join('; ')}.` : 'No walls.';
  return `${width} columns and ${height} rows. ${wallList}`;
}

const WAYS = { up: 'upwards', down: 'downwards', left: 'to the left', right: 'to the right' };

export const hintInWords = (board: Board, move: Move): string =>
  `Push the ${blockAt(board, move)?.color} block at ${placeName(move)} ${WAYS[move.direction]}.`;
