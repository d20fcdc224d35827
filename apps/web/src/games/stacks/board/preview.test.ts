import { FREE, parseBoard, ROCK } from '@sixfold/engine/stacks';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SEEDED, turns } from '../testing/games';
import { outcomesOf, previewOf, trailsOf } from './preview';

/** Moves tokens along the dotted lines as a player would, knowing only that ten are collected. */
function followLines(board, { cell, stack, events }) {
  const cells = board.cells.with(cell, stack).map((content) => content.replace(FREE, ''));
  const trails = trailsOf(events);

  trails.forEach(({ from, to, count, colour, merge }, index) => {
    expect(cells[from].slice(-count)).toBe(colour.repeat(count));
    cells[from] = cells[from].slice(0, -count);
    cells[to] += colour.repeat(count);
    const ten = new RegExp(`${colour}{10,}$`);
    if (trails[index + 1]?.merge === merge || !ten.test(cells[to])) return;
    cells[to] = cells[to].replace(ten, '');
    for (const next of board.grid.neighbours[to]) cells[next] = cells[next].replace(ROCK, '');
  });
  return cells.map((content) => content || FREE);
}

function withoutFallenRock(state, events) {
  const rock = events.find(({ type }) => type === 'rock');
  return rock ? state.board.cells.with(rock.cell, FREE) : state.board.cells;
}

describe('the preview', () => {
  it('agrees with the result of every placement', () => {
    let longest = 0;
    const property = fc.property(turns, ({ before, options }) => {
      for (const { stack, cell, state, events } of options) {
        const preview = previewOf(before, stack, cell);
        const points = preview.events.reduce((total, event) => total + (event.points ?? 0), 0);

        expect(followLines(before.board, preview)).toEqual(withoutFallenRock(state, events));
        expect(points).toBe(state.points - before.points);
        longest = Math.max(longest, preview.events.length);
      }
    });
    fc.assert(property, SEEDED);
    expect(longest).toBeGreaterThanOrEqual(7);
  });

  it('numbers the merges, so that later ones can be fainter', () => {
    const { events } = previewOf({ board: parseBoard('bb . aa'), fever: 0, rules: 1 }, 'ab', 1);
    expect(trailsOf(events)).toEqual([
      { from: 1, to: 0, count: 1, colour: 'b', merge: 0 },
      { from: 2, to: 1, count: 2, colour: 'a', merge: 1 },
    ]);
  });

  it('says what each receiving stack comes to, and which are collected', () => {
    const outcomes = (board, stack, cell) =>
      outcomesOf(previewOf({ board: parseBoard(board), fever: 0, rules: 1 }, stack, cell));

    expect(outcomes('bb . aa', 'ab', 1)).toEqual([
      { cell: 0, colour: 'b', count: 3, isCollected: false },
      { cell: 1, colour: 'a', count: 3, isCollected: false },
    ]);
    expect(outcomes('# bbbbbbbb . a', 'cbb', 2)).toEqual([
      { cell: 1, colour: 'b', count: 10, isCollected: true },
    ]);
    expect(outcomes('a . b', 'c', 1)).toEqual([]);
  });

  it.each([0, 1, 2])('has nothing to show on a cell that is not free (%i)', (cell) => {
    expect(
      previewOf({ board: parseBoard('a # _ .'), fever: 0, rules: 1 }, 'a', cell),
    ).toBeUndefined();
  });
});
