import { RuleError } from '../rule-error';
import type { Action } from './action';
import type { State } from './state';

const LEAST_MS_BETWEEN_ACTIONS = 100;

/**
 * The time to write on an action made after `ms` of play: 0 for the first, then rounded up to keep
 * its distance from the one before. If that is past `msAllowed`, time has run out.
 */
export function actionTime({ msPlayed }: State, ms: number): number {
  return msPlayed === undefined ? 0 : Math.max(Math.ceil(ms), msPlayed + LEAST_MS_BETWEEN_ACTIONS);
}

export function checkTime({ msAllowed, msPlayed }: State, { type, ms }: Action): void {
  if (ms === undefined) {
    if (msAllowed === undefined || type === 'end') return;
    throw new RuleError('missing-time', 'This game has a clock, so the action needs @ and a time.');
  }
  if (msAllowed === undefined) {
    throw new RuleError('unexpected-time', 'This game has no clock, so an action has no time.');
  }
  if (msPlayed === undefined && ms !== 0) {
    throw new RuleError('time-out-of-order', `The first action's time must be 0, not ${ms}.`);
  }
  if (msPlayed !== undefined && ms < msPlayed + LEAST_MS_BETWEEN_ACTIONS) {
    throw new RuleError(
      'time-out-of-order',
      `The time ${ms} is out of order: it must be at least ${LEAST_MS_BETWEEN_ACTIONS} ms after ${msPlayed}.`,
    );
  }
  if (ms > msAllowed) {
    throw new RuleError('out-of-time', `The time ${ms} is past the ${msAllowed} ms allowed.`);
  }
}

/** The same position with all the time in the world, for study. */
export function withoutClock(state: State): State {
  const setup = { ...state.setup, clock: undefined };
  return { ...state, setup, msAllowed: undefined, msPlayed: undefined };
}
