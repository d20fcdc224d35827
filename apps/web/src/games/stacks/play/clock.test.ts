import { stacks } from '@sixfold/engine/stacks';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { unsavedSession } from '../../../runtime/session/session';
import { createClock } from './clock';

function startChrono() {
  const session = unsavedSession(stacks, { mode: 'chrono', seed: 'clock' });
  const timeUp = vi.fn();
  const clock = createClock(session, timeUp);
  session.play('0>0@0');
  clock.start();
  return { session, clock, timeUp };
}

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe('the clock', () => {
  it('calls time at the very millisecond', () => {
    const { clock, timeUp } = startChrono();
    vi.advanceTimersByTime(89_999);
    expect([clock.secondsLeft.value, timeUp.mock.calls.length]).toEqual([1, 0]);
    vi.advanceTimersByTime(1);
    expect([clock.secondsLeft.value, timeUp.mock.calls.length]).toEqual([0, 1]);
  });

  it('counts nothing and wakes for nothing while it is stopped', () => {
    const { session, clock } = startChrono();
    vi.advanceTimersByTime(2500);
    clock.stop();
    expect(vi.getTimerCount()).toBe(0);
    vi.advanceTimersByTime(60_000);
    expect([clock.msPlayed(), session.saved.value.msPlayed]).toEqual([2500, 2500]);
  });

  it('has always saved at least the time played, and at most a second more', () => {
    const { session, clock } = startChrono();
    for (let step = 0; step < 50; step++) {
      vi.advanceTimersByTime(137);
      expect(session.saved.value.msPlayed - clock.msPlayed()).toBeGreaterThanOrEqual(0);
      expect(session.saved.value.msPlayed - clock.msPlayed()).toBeLessThanOrEqual(1000);
    }
  });

  it('takes on the time that another tab has played meanwhile', () => {
    const { session, clock } = startChrono();
    clock.stop();
    session.note({ msPlayed: 40_000 });
    clock.start();
    expect(clock.secondsLeft.value).toBe(50);
  });
});
