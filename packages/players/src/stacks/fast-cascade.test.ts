import { readFileSync } from 'node:fs';
import { sum } from '@sixfold/engine';
import { freeCells, parseBoard, placeStack, replaySteps } from '@sixfold/engine/stacks';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { autoplay } from './autoplay';
import { fastCascade } from './fast-cascade';
import { colourOf, pack } from './packed';

function expectAgreement(board, cell, stack, fever) {
  const { points, combo, events, board: rested } = placeStack(board, cell, stack, fever);
  const ofColourB = events.filter((event) => event.type === 'collect' && event.colour === 'b');
  const collected = sum(ofColourB.map((event) => event.count));

  const cells = board.cells.map(pack);
  const outcome = fastCascade(
    cells,
    board.grid.neighbours,
    cell,
    pack(stack),
    fever,
    colourOf(pack('b')),
  );
  expect({ ...outcome, cells }).toEqual({
    points,
    combo,
    collected,
    cells: rested.cells.map(pack),
  });
}

it('agrees with the engine on every worked case', () => {
  const vectors = readFileSync(
    new URL('../../../engine/vectors/stacks.jsonl', import.meta.url),
    'utf8',
  );
  for (const line of vectors.trim().split('\n')) {
    const { board, cell, stack, fever } = JSON.parse(line).request;
    expectAgreement(parseBoard(board), cell, stack, fever);
  }
});

it('agrees with the engine on every free cell, all through any level', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 300 }), (level) => {
      const run = autoplay({ mode: 'level', level, seed: 'agree' }, { player: 'casual' });
      for (const { state } of replaySteps(run)) {
        const stack = state.hand.find(Boolean);
        for (const cell of freeCells(state.board))
          expectAgreement(state.board, cell, stack, state.fever);
      }
    }),
    { seed: 6, numRuns: 15 },
  );
});
