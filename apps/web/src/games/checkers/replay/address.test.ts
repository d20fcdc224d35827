import { seatsFor } from '@sixfold/engine/checkers';
import { expect, it } from 'vitest';
import { packLink } from '../../shared/link';
import { findShared } from './address';

const game = { seats: seatsFor(2, 1), level: 'easy', seed: 'a' };

it.each([
  ['an illegal move', { rules: 1, game, actions: '14.1-9.5' }, 'damaged'],
  ['a game of Stacks', { rules: 1, game: { mode: 'endless' }, actions: '' }, 'damaged'],
  ['no run at all', null, 'damaged'],
  ['later rules', { rules: 2, game, actions: '' }, 'newer'],
])('refuses a well-packed link that holds %s', async (_, run, fault) => {
  expect(await findShared(await packLink(run))).toEqual({ fault });
});
