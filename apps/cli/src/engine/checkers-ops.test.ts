import { formatPosition, LEVELS, startPosition } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { askEngine } from './testing/engine-process';

const position = formatPosition(startPosition(2));
const over = position.replace(' r ', ' - ');

it('gives a legal move at every level', async () => {
  const [{ moves }, ...best] = await askEngine([
    { op: 'checkers.moves', position },
    ...LEVELS.map((level) => ({ op: 'checkers.best', position, level, ms: 20, seed: 1 })),
  ]);
  for (const { move } of best) expect(moves).toContain(move);
});

it('names the cause of each bad request, and carries on', async () => {
  const cases = [
    [{ op: 'checkers.start', players: 5 }, 'bad-players'],
    [{ op: 'checkers.moves', position: 'b/bb r - -' }, 'bad-position'],
    [{ op: 'checkers.moves' }, 'bad-request'],
    [{ op: 'checkers.play', position, move: '14.1 to 13.6' }, 'bad-move'],
    [{ op: 'checkers.play', position, move: '14.1-9.5' }, 'illegal-move'],
    [{ op: 'checkers.play', position: over, move: '14.1-13.6' }, 'game-over'],
    [{ op: 'checkers.perft', position, depth: -1 }, 'bad-request'],
    [{ op: 'checkers.perft', position, depth: 9 }, 'too-deep'],
    [{ op: 'checkers.perft', position, depth: 1e9 }, 'too-deep'],
    [{ op: 'checkers.best', position, level: 'master' }, 'bad-request'],
    [{ op: 'checkers.best', position: over, level: 'easy' }, 'game-over'],
  ];
  const perft = { op: 'checkers.perft', position, depth: 1 };
  const replies = await askEngine([...cases.map(([request]) => request), perft]);
  expect(replies.pop()).toEqual({ nodes: 14 });
  expect(replies.map(({ error }) => error.code)).toEqual(cases.map(([, code]) => code));
});
