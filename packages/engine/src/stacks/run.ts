// The runs of `game/`, for code that deals in Stacks alone.
import * as anyGame from '../game/replay';
import { appendAction, type Run as AnyRun, splitActions } from '../game/run';
import { type Action, formatAction, parseAction } from './action';
import { stacks, stacksWith } from './definition';
import type { Game } from './modes';
import type { Step } from './play';
import type { PuzzleLookup } from './setup';
import type { State } from './state';

export type Run = AnyRun<Game>;

export function newRun(game: Game): Run {
  return { rules: stacks.rulesFor(game), game, actions: '' };
}

export function withAction(run: Run, action: Action): Run {
  return { ...run, actions: appendAction(run.actions, formatAction(action)) };
}

export function actionsOf({ actions }: Pick<Run, 'actions'>): Action[] {
  return splitActions(actions).map(parseAction);
}

export function parseRun(value: unknown): Run {
  return anyGame.parseRun(stacks, value);
}

export function replaySteps(run: Run, puzzleOf?: PuzzleLookup): Generator<Step, State> {
  return anyGame.replaySteps(stacksWith(puzzleOf), run);
}

export function replay(run: Run, puzzleOf?: PuzzleLookup): State {
  return anyGame.replay(stacksWith(puzzleOf), run);
}
