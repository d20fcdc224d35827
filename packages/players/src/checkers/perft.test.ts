import { sum } from '@sixfold/engine';
import { legalMoves, playMove, TABLE_SIZES } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { perft } from './perft';
import { variedPositions } from './testing/games';

function onTheEngine(position, depth) {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return sum(moves.map((move) => onTheEngine(playMove(position, move).position, depth - 1)));
}

it.each(TABLE_SIZES)('counts as the engine does through the finish at a table of %i', (players) => {
  const positions = variedPositions(players);
  const lastBeforeFinish = positions.findLastIndex(({ finished }) => finished.length === 0);
  for (const position of positions.slice(lastBeforeFinish - 1, lastBeforeFinish + 1)) {
    expect(perft(position, 3)).toBe(onTheEngine(position, 3));
  }
});
