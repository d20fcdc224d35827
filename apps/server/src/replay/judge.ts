import type { ErrorCode } from '@sixfold/api';
import { RuleError } from '@sixfold/engine';
import { parseRun, replay, type Run, starsOf } from '@sixfold/engine/stacks';
import type { CheckpointRow } from '../db/tables';

export type Outcome = Pick<
  CheckpointRow,
  'status' | 'points' | 'combo' | 'stacks' | 'stars' | 'tools'
>;

/** Plain data, so that it can come back from another thread. */
export type Verdict =
  | { readonly isLegal: true; readonly run: Run; readonly outcome: Outcome }
  | { readonly isLegal: false; readonly code: ErrorCode; readonly message: string };

/** Any other fault that the engine finds makes the run illegal. */
const REFUSAL_FOR: Partial<Record<string, ErrorCode>> = {
  'malformed-run': 'malformed',
  'malformed-game': 'malformed',
  'unknown-mode': 'malformed',
  'run-too-long': 'too_large',
  'unknown-rules': 'unknown_rules',
  // Puzzles are added within a version of the rules, so an app can be ahead of its server.
  'unknown-puzzle': 'unknown_rules',
};

/** Replays a run, and gives it back in its standard form with what it comes to. */
export function judge(sent: Run): Verdict {
  try {
    const run = parseRun(sent);
    const state = replay(run);
    const outcome: Outcome = {
      status: state.status,
      points: state.points,
      combo: state.bestCombo,
      stacks: state.placed,
      stars: starsOf(state),
      tools: state.usedTools ? 1 : 0,
    };
    return { isLegal: true, run, outcome };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return {
      isLegal: false,
      code: REFUSAL_FOR[error.code] ?? 'illegal_run',
      message: error.message,
    };
  }
}
