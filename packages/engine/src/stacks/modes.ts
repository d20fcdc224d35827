import { RuleError } from '../rule-error';
import { emptyBoard } from './board';
import { parseBoard } from './board-notation';
import { dailyOf } from './daily';
import type { Game, Mode } from './game';
import { levelOf } from './levels';
import { rockyBoard } from './rocks';
import type { PuzzleLookup, Setup } from './setup';

const TOOLS = 2;
const COLOURS = 5;

function standard(seed: string): Setup {
  const supply = { type: 'deal', colours: COLOURS } as const;
  return { board: emptyBoard('standard'), seed, supply, tools: TOOLS };
}

function endless(seed: string): Setup {
  return { ...standard(seed), supply: { type: 'deal', colours: COLOURS, extraColourFrom: 150 } };
}

function level(number: number, seed: string): Setup {
  const { board, colours, rocks, target } = levelOf(number);
  return {
    ...standard(seed),
    board: rockyBoard(board, rocks, number),
    supply: { type: 'deal', colours },
    goal: { type: 'points', points: target },
  };
}

function daily(date: string): Setup {
  const { seed, formula } = dailyOf(date);
  const { limit } = formula;
  return {
    board: rockyBoard(formula.board, formula.rocks, seed),
    seed,
    supply: { type: 'deal', colours: formula.colours },
    tools: formula.tools ? TOOLS : 0,
    ...(limit.type === 'stacks'
      ? { stackLimit: limit.stacks }
      : { clock: { ms: limit.seconds * 1000, msPerCollection: limit.bonusSeconds * 1000 } }),
  };
}

function puzzle(number: number, puzzleOf?: PuzzleLookup): Setup {
  const found = puzzleOf?.(number);
  if (!found) throw new RuleError('unknown-puzzle', `There is no puzzle ${number}.`);
  const { board, stacks, goal, par } = found;
  return {
    board: parseBoard(board),
    seed: '',
    supply: { type: 'list', stacks },
    tools: 0,
    goal: { type: 'tokens', ...goal, par },
    stackLimit: stacks.length,
  };
}

type Row<M extends Mode> = (game: Game & { mode: M }, puzzleOf?: PuzzleLookup) => Setup;

const MODE_TABLE: { readonly [M in Mode]: Row<M> } = {
  level: (game) => level(game.level, game.seed),
  endless: ({ seed }) => endless(seed),
  counted: ({ seed }) => ({ ...standard(seed), stackLimit: 30 }),
  survival: ({ seed }) => ({ ...endless(seed), fallingRocks: { firstGap: 12, rocksPerGap: 3 } }),
  chrono: ({ seed }) => ({ ...standard(seed), clock: { ms: 90_000, msPerCollection: 3000 } }),
  daily: ({ date }) => daily(date),
  puzzle: (game, puzzleOf) => puzzle(game.puzzle, puzzleOf),
};

function rowOf<M extends Mode>(mode: M): Row<M> {
  return MODE_TABLE[mode];
}

export function setupOf(game: Game, puzzleOf?: PuzzleLookup): Setup {
  return rowOf(game.mode)(game, puzzleOf);
}
