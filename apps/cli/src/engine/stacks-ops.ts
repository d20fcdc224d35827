import {
  deal,
  FEVER_STACKS,
  formatBoard,
  MOST_ACTIONS,
  parseBoard,
  parseGame,
  parseRun,
  parseSeed,
  parseStack,
  placeStack,
  replay,
  summaryOf,
} from '@sixfold/engine/stacks';
import { puzzleOf } from '@sixfold/engine/stacks/puzzles';
import { autoplay, PLAYER_NAMES } from '@sixfold/players/stacks';
import { z } from 'zod';
import { op, type Ops } from './op';

/** The best player seldom loses Endless, and would otherwise keep the caller waiting for minutes. */
const USUAL_MAX_STACKS = 2000;

/** The engine's own parsers check these, and name the cause better than a schema could. */
const checkedByEngine = z.unknown().optional();

const placeRequest = z.object({
  board: z.string(),
  cell: z.int(),
  stack: z.string().trim(),
  fever: z.int().min(0).max(FEVER_STACKS).default(0),
});

const dealRequest = z.object({ seed: checkedByEngine, hand: z.int().min(0), colours: z.int() });

const autoplayRequest = z.object({
  game: checkedByEngine,
  player: z.enum(PLAYER_NAMES),
  seed: z.union([z.string().max(256), z.number()], 'expected a string or a number').optional(),
  maxStacks: z.int().min(0).max(MOST_ACTIONS).default(USUAL_MAX_STACKS),
});

export const stacksOps: Ops = {
  'stacks.place': op(placeRequest, ({ board, cell, stack, fever }) => {
    const cascade = placeStack(parseBoard(board), cell, parseStack(stack), fever);
    return { ...cascade, board: formatBoard(cascade.board) };
  }),

  'stacks.deal': op(dealRequest, ({ seed, hand, colours }) => ({
    stacks: deal(parseSeed(seed), hand, colours),
  })),

  'stacks.replay': op(z.object({ run: checkedByEngine }), ({ run }) =>
    summaryOf(replay(parseRun(run), puzzleOf)),
  ),

  'stacks.autoplay': op(autoplayRequest, ({ game, ...options }) => ({
    run: autoplay(parseGame(game), { ...options, puzzleOf }),
  })),
};
