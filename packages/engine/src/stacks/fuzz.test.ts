import fc from 'fast-check';
import { expect, it } from 'vitest';
import { freeCells } from './board';
import { formatBoard, parseBoard } from './board-notation';
import { placeStack } from './cascade';
import { parseRun, replay } from './run';
import { anyGame, randomPlay, refusalOf } from './testing/games';

const FUZZ = { seed: 6, numRuns: Number(process.env.FUZZ_RUNS ?? 1000) };
const NO_TIMEOUT = process.env.FUZZ_RUNS ? 0 : undefined;

const played = fc.sample(anyGame, { seed: 6, numRuns: 20 }).map(randomPlay);
const boards = played.map(({ steps }) => formatBoard(steps.at(steps.length / 2).state.board));
const runs = played.map(({ run }) => JSON.stringify(run));

/** One of the samples, with a few characters cut out or typed in. */
function damaged(samples, alphabet) {
  const insert = fc.oneof(
    fc.constantFrom('', ...alphabet),
    fc.string({ unit: 'binary', maxLength: 2 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat(2), insert), { maxLength: 3 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((text, [place, cut, typed]) => {
      const start = place % text.length;
      return text.slice(0, start) + typed + text.slice(start + cut);
    }, sample),
  );
}

function fromJson(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

function expectClearRefusal(refusal) {
  expect(refusal.message).not.toMatch(/undefined|NaN|\[object/);
  expect(refusal.message.length).toBeLessThan(400);
}

it(
  'refuses a damaged board clearly, or reads what was written and can play on it',
  { timeout: NO_TIMEOUT },
  () => {
    fc.assert(
      fc.property(fc.oneof(damaged(boards, 'abh./#_ \n'), fc.string()), (text) => {
        const refusal = refusalOf(() => parseBoard(text));
        if (refusal) return expectClearRefusal(refusal);

        const board = parseBoard(text);
        expect(formatBoard(board)).toBe(
          text
            .trim()
            .replace(/\s*\/\s*/g, '/')
            .replace(/\s+/g, ' '),
        );
        for (const cell of freeCells(board))
          parseBoard(formatBoard(placeStack(board, cell, 'abb').board));
      }),
      FUZZ,
    );
  },
);

it('refuses a damaged run clearly, or replays every action of it', { timeout: NO_TIMEOUT }, () => {
  const oddRuns = fc.record({ rules: fc.constant(1), game: fc.jsonValue(), actions: fc.string() });
  fc.assert(
    fc.property(
      fc.oneof(damaged(runs, '0129>@hre -.').map(fromJson), oddRuns, fc.jsonValue()),
      (value) => {
        const refusal = refusalOf(() => replay(parseRun(value)));
        if (refusal) return expectClearRefusal(refusal);

        const run = parseRun(value);
        expect(parseRun(run)).toEqual(run);
        expect(replay(run).actions).toBe(value.actions.match(/\S+/g)?.length ?? 0);
      },
    ),
    FUZZ,
  );
});
