import fc from 'fast-check';
import { expect, it } from 'vitest';
import { sum } from '../list';
import { isStack } from './board';
import { formatBoard, parseBoard } from './board-notation';
import { boardAfter } from './events';
import { actionsOf, parseRun, replay } from './run';
import { applyAction } from './play';
import { COLOURS } from './stack';
import { anyGame, randomPlay, SEEDED } from './testing/games';

function inAnyGame(check) {
  fc.assert(
    fc.property(anyGame, (game) => check(randomPlay(game))),
    SEEDED,
  );
}

const tokensOf = (colour, contents) => contents.filter(isStack).join('').split(colour).length - 1;

function tokensAdded(colour, event) {
  if (event.type === 'place') return tokensOf(colour, [event.stack]);
  if (event.type === 'hammer') return -tokensOf(colour, [event.removed]);
  return event.type === 'collect' && event.colour === colour ? -event.count : 0;
}

it('conserves the tokens of each colour', () => {
  inAnyGame(({ steps }) => {
    const events = steps.flatMap((step) => step.events);
    for (const colour of COLOURS) {
      const added = sum(events.map((event) => tokensAdded(colour, event)));
      expect(tokensOf(colour, steps.at(-1).state.board.cells)).toBe(added);
    }
  });
});

it('leaves a board at rest after every action, whose notation reads back the same', () => {
  inAnyGame(({ steps }) => {
    for (const { state } of steps) {
      expect(parseBoard(formatBoard(state.board)).cells).toEqual(state.board.cells);
    }
  });
});

it('gives events that play back to the same board and points', () => {
  inAnyGame(({ steps }) => {
    const events = steps.flatMap((step) => step.events);
    const { board, points } = steps.at(-1).state;
    expect(events.reduce(boardAfter, steps[0].state.board).cells).toEqual(board.cells);
    expect(sum(events.map((event) => event.points ?? 0))).toBe(points);
    expect(events.filter((event) => event.type === 'end')).toEqual([events.at(-1)]);
  });
});

it('replays a run that has been through JSON to the state that was played', () => {
  inAnyGame(({ run, steps }) => {
    const parsed = parseRun(JSON.parse(JSON.stringify(run)));
    expect(parsed).toEqual(run);
    expect(replay(parsed)).toEqual(steps.at(-1).state);
  });
});

it('never changes the state that it is given', () => {
  inAnyGame(({ run, steps }) => {
    actionsOf(run).forEach((action, index) => {
      const before = JSON.stringify(steps[index].state);
      applyAction(steps[index].state, action);
      expect(JSON.stringify(steps[index].state)).toBe(before);
    });
  });
});
