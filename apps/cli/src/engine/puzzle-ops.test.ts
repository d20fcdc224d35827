import { expect, it } from 'vitest';
import { askEngine } from './testing/engine-process';

it('gives a puzzle with a solution that replays to three stars', async () => {
  const [puzzle] = await askEngine([{ op: 'stacks.puzzle', puzzle: 1 }]);
  expect(puzzle).toEqual({
    board: '. ccc/. aa ./. cccc',
    stacks: ['ccceee', 'aaaccc', 'ccc', 'cceee', 'cccaaa', 'aaee'],
    goal: { tokens: 10 },
    par: 1,
    proven: true,
    solution: { rules: 1, game: { mode: 'puzzle', puzzle: 1 }, actions: '1>4' },
  });
  const [replayed] = await askEngine([{ op: 'stacks.replay', run: puzzle.solution }]);
  expect(replayed).toMatchObject({ status: 'won', stars: 3 });
});

it('says which puzzles there are when asked for another', async () => {
  const replies = await askEngine([0, 9999].map((puzzle) => ({ op: 'stacks.puzzle', puzzle })));
  for (const { error } of replies) expect(error.message).toMatch(/the puzzles are 1 to \d+/);
});
