import { range } from '@sixfold/engine';
import { isStack, parseBoard, placeStack } from '@sixfold/engine/stacks';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { SEEDED, turns } from '../testing/games';
import { beatsOf, sceneOf } from './beats';

function scenesOf(before, events, pace) {
  let scene = sceneOf(before);
  return beatsOf(before.board, events, pace).map((beat) => (scene = beat.change?.(scene) ?? scene));
}

function placing(text, cell, stack) {
  const board = parseBoard(text);
  const events = [
    { type: 'place', slot: 0, cell, stack },
    ...placeStack(board, cell, stack).events,
  ];
  return { board, events, points: 0, fever: 0 };
}

describe('playing events back', () => {
  it.each([1, 0])('ends on the game’s own board and points, at pace %i', (pace) => {
    const property = fc.property(turns, ({ before, options }) => {
      for (const { state, events } of options) {
        const { board, points, flights } = scenesOf(before, events, pace).at(-1);
        expect([board.cells, points, flights]).toEqual([state.board.cells, state.points, []]);
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 60 });
  });

  it('keeps every token on the board or in the air during a merge', () => {
    const start = placing('abb . cbbb', 1, 'db');
    const counts = scenesOf(start, start.events, 1).map(
      ({ board, flights }) => board.cells.filter(isStack).join('').length + flights.length,
    );
    expect(new Set(counts)).toEqual(new Set([9]));
  });

  it('flips tokens one by one, 240 ms each and 60 ms apart', () => {
    const { board, events } = placing('b .', 1, 'abbb');
    const beats = beatsOf(board, events.slice(0, 2), 1);
    const mergeBegins = beats[1].ms;
    const landings = beats.filter(({ sound }) => sound === 'token');
    expect(landings.map(({ ms }) => ms - mergeBegins)).toEqual([240, 300, 360]);
  });

  it('goes faster, and sounds higher, as the combo climbs', () => {
    const board = parseBoard('b .');
    const firstLanding = (combo) => {
      const merge = { type: 'merge', colour: 'b', hops: [{ from: 0, to: 1, count: 1 }], combo };
      return beatsOf(board, [merge], 1).find(({ sound }) => sound === 'token');
    };
    expect(firstLanding(8).ms).toBeLessThan(firstLanding(1).ms);
    expect(firstLanding(8).pitch).toBeGreaterThan(firstLanding(1).pitch);
  });

  it('cheers a combo from 2, and builds at 3, 5, 7 and 10', () => {
    const hops = [{ from: 0, to: 1, count: 1 }];
    const beats = range(12).flatMap((step) =>
      beatsOf(
        parseBoard('b .'),
        [{ type: 'merge', colour: 'b', centre: 1, hops, combo: step + 1 }],
        1,
      ),
    );
    const milestones = beats.filter(({ sound }) => sound === 'milestone');

    expect(beats.find(({ cheer }) => cheer).cheer).toEqual({ cell: 1, combo: 2 });
    expect(milestones.flatMap(({ bursts }) => bursts)).toEqual(
      [3, 5, 7, 10].map((combo) => ({ kind: 'milestone', cell: 1, combo })),
    );
  });

  it('bursts a collection with its points, and the rock beside it', () => {
    const { board, events } = placing('# bbbbbbbb .', 2, 'cbb');
    expect(beatsOf(board, events, 1).flatMap(({ bursts = [] }) => bursts)).toEqual([
      { kind: 'collect', cell: 1, colour: 'b', count: 10, points: 100, combo: 2 },
      { kind: 'smash', cell: 0 },
    ]);
  });
});
