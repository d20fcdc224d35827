import { bestBy, range, seededRandom } from '@sixfold/engine';
import {
  type Action,
  applyAction,
  deal,
  freeCells,
  isBoardFull,
  placeStack,
  runLength,
  startGame,
  type State,
} from '@sixfold/engine/stacks';
import { casualChoices, playOn } from '@sixfold/players/stacks';
import { minutes, percent, quantile, shareOf } from './sample';

const GAMES = 300;
const LISTED_HANDS = 150;
const FEW_FREE_CELLS = 2;

const seeds = range(GAMES).map((game) => `settings${game}`);

function lengthsOf(starts: readonly State[]): Record<string, string> {
  const stacks = starts.map((start) => playOn(start, { player: 'casual' }).state.placed);
  return {
    'shortest tenth': minutes(quantile(stacks, 0.1)),
    median: minutes(quantile(stacks, 0.5)),
    'longest tenth': minutes(quantile(stacks, 0.9)),
  };
}

function endlessDealing(runLengths: number[], seed: string): State {
  const start = startGame({ mode: 'endless', seed });
  const stacks = range(LISTED_HANDS).flatMap((hand) =>
    deal(seed, hand, hand < 50 ? 5 : 6, runLengths),
  );
  const setup = {
    ...start.setup,
    supply: { type: 'list', stacks },
    stackLimit: stacks.length,
  } as const;
  return { ...start, setup, hand: stacks.slice(0, 3) };
}

function survivalWith(firstGap: number, rocksPerGap: number, seed: string): State {
  const start = startGame({ mode: 'survival', seed });
  const setup = { ...start.setup, fallingRocks: { firstGap, rocksPerGap } };
  return { ...start, setup, rockCountdown: firstGap };
}

/** Rerolls when cornered with nothing to merge. */
function orReroll(state: State, placement: Action & { type: 'place' }): Action {
  const { board, hand, rerolls } = state;
  const merges = placeStack(board, placement.cell, hand[placement.slot] ?? '').combo > 0;
  const isCornered = freeCells(board).length <= FEW_FREE_CELLS && !merges;
  return isCornered && rerolls > 0 ? { type: 'reroll' } : placement;
}

function hammerMostMixed({ board }: State): Action {
  const [cell] = bestBy(
    [...board.cells.entries()],
    [([, stack]) => stack.length - runLength(stack)],
  );
  return { type: 'hammer', cell };
}

function winsWithTools(tools: number, seed: string, level: number): boolean {
  const random = seededRandom('tools', seed);
  let state: State = {
    ...startGame({ mode: 'level', level, seed }),
    hammers: tools,
    rerolls: tools,
  };
  while (state.status === 'playing') {
    const action = isBoardFull(state)
      ? hammerMostMixed(state)
      : orReroll(state, { type: 'place', ...random.pick(casualChoices(state)) });
    state = applyAction(state, action).state;
  }
  return state.status === 'won';
}

function compare<Choice>(
  title: string,
  choices: Choice[],
  rowOf: (choice: Choice) => object,
): void {
  console.log(title);
  console.table(Object.fromEntries(choices.map((choice) => [String(choice), rowOf(choice)])));
}

/** What the casual player makes of other values for the numbers that the rules leave to tuning. */
export function reportSettings(): void {
  compare(
    'Minutes of Endless, by the run lengths of the deal:',
    [
      [1, 2, 3],
      [1, 2, 2, 3, 3],
      [1, 2, 2, 3, 3, 3],
      [2, 3],
      [2, 3, 3],
    ],
    (runLengths) => lengthsOf(seeds.map((seed) => endlessDealing(runLengths, seed))),
  );
  compare<[number, number]>(
    'Minutes of Survival, by the first gap and the rocks to each gap:',
    [
      [8, 3],
      [10, 3],
      [10, 4],
      [12, 3],
      [12, 4],
    ],
    ([gap, rocks]) => lengthsOf(seeds.map((seed) => survivalWith(gap, rocks, seed))),
  );
  compare('Levels 200 to 499 won, by the number of each tool:', range(5), (tools) => ({
    won: percent(
      shareOf([...seeds.entries()], ([game, seed]) => winsWithTools(tools, seed, 200 + game)),
    ),
  }));
}
