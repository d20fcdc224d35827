import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distance } from '../hex/grid';
import { BOARD, destinationOf, pointOf } from './board';
import { coloursFor } from './colours';
import { parseRun, replay } from './definition';
import { formatPosition, moveName, parseMove, parsePosition } from './notation';
import { places } from './places';
import { holesOf } from './position';

import { anyGame, randomPlay } from './testing/games';

const games = fc.sample(anyGame, { seed: 6, numRuns: 16 }).map((game) => randomPlay(game));

/** Each move of each game, with the positions on either side of it. */
const turns = games.flatMap((steps) =>
  steps.slice(1).map(({ state, events: [move] }, index) => ({
    before: steps[index].state.position,
    after: state.position,
    move,
  })),
);

function holdsForAnyTurn(check) {
  const anyTurn = fc.nat(turns.length - 1).map((index) => turns[index]);
  fc.assert(fc.property(anyTurn, check), { seed: 6, numRuns: 1500 });
}

it('is tried on games that get as far as a finish', () => {
  expect(turns.filter(({ before }) => before.finished.length > 0).length).toBeGreaterThan(50);
});

it('conserves every piece, and moves only one', () => {
  holdsForAnyTurn(({ before, after, move }) => {
    expect(after.pieces.toSorted()).toEqual(before.pieces.toSorted());
    expect(after.pieces).toEqual(before.pieces.with(move.from, null).with(move.to, before.turn));
  });
});

it('moves by one step, or by jumps over a piece to an empty hole that is new to the chain', () => {
  holdsForAnyTurn(({ before, move: { path, jumps } }) => {
    expect(new Set(path).size).toBe(Math.max(jumps, 1) + 1);
    path.slice(1).forEach((to, index) => {
      const from = path[index];
      const between = BOARD.neighbours[from].filter((hole) => BOARD.neighbours[to].includes(hole));
      expect(before.pieces[to]).toBeNull();
      expect(distance(BOARD, from, to)).toBe(jumps === 0 ? 1 : 2);
      if (jumps > 0) expect(between.map((hole) => before.pieces[hole] !== null)).toEqual([true]);
    });
  });
});

it("ends no move in another colour's point, and lets no piece leave its destination", () => {
  holdsForAnyTurn(({ move: { colour, from, to } }) => {
    const destination = destinationOf(colour);
    if (destination.includes(from)) expect(destination).toContain(to);
    if (!destination.includes(to)) expect([null, colour]).toContain(pointOf(to));
  });
});

it('never moves a frozen piece', () => {
  holdsForAnyTurn(({ before, after }) => {
    for (const colour of [...before.finished, ...before.out]) {
      expect(holesOf(after, colour)).toEqual(holesOf(before, colour));
    }
  });
});

it('reads back the positions and moves that it writes', () => {
  holdsForAnyTurn(({ after, move: { from, to } }) => {
    expect(parsePosition(formatPosition(after))).toEqual(after);
    expect(parseMove(moveName({ from, to }))).toEqual({ from, to });
  });
});

it('replays a run to the same game, and gives every colour one place', () => {
  for (const { state } of games.map((steps) => steps.at(-1))) {
    expect(replay(parseRun(JSON.parse(JSON.stringify(state.run))))).toEqual(state);
    expect(places(state).toSorted()).toEqual(coloursFor(state.run.game.seats.length).toSorted());
  }
});
