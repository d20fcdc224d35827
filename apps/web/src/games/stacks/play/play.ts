import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import {
  type Action,
  actionTime,
  formatAction,
  type GameEvent,
  isBoardFull,
  type State,
} from '@sixfold/engine/stacks';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { StacksSession } from '../../shared/stacks';
import { toolsHidden } from '../../../platform/browser/preferences';
import { readyForResult } from '../../../runtime/session/session';
import { announce } from '../../../platform/ui/LiveRegion';
import { createPlayback, type Playback } from '../playback/playback';
import { actionWords } from '../words';
import { createClock, type PlayClock } from './clock';

/** A session on screen: its actions are timed, saved, then played back and announced. */
export interface Play {
  readonly session: StacksSession;
  readonly playback: Playback;
  readonly clock: PlayClock;
  readonly paused: ReadonlySignal<boolean>;
  /** The game is over and stored, and its last cascade has come to rest: time for the result. */
  readonly finished: ReadonlySignal<boolean>;
  /** The events of the last action, until the game jumps. */
  readonly lastEvents: ReadonlySignal<readonly GameEvent[]>;
  /** Needs no time on the action. One that comes too late ends the game instead. */
  readonly act: (action: Action) => void;
  readonly pause: () => void;
  readonly resume: () => void;
  /** Starts following the session and the page. Returns the way to stop. */
  readonly watch: () => () => void;
}

/** Whether the game has a clock that its first action has started. */
export function isOnTheClock({ status, msPlayed }: State): boolean {
  return status === 'playing' && msPlayed !== undefined;
}

function createPlay(session: StacksSession): Play {
  const { state } = session;
  const playback = createPlayback(state.peek());
  const clock = createClock(session, () => act({ type: 'end' }));
  const paused = signal(isOnTheClock(state.peek()));
  const lastEvents = signal<readonly GameEvent[]>([]);
  const isStoringEnd = signal(false);

  function timed(action: Action, before: State): Action {
    if (before.msAllowed === undefined || action.type === 'end') return action;
    const ms = actionTime(before, clock.msPlayed());
    return ms > before.msAllowed ? { type: 'end' } : { ...action, ms };
  }

  function runClock(): void {
    if (isOnTheClock(state.peek()) && !paused.peek()) clock.start();
    else clock.stop();
  }

  async function holdResultUntilStored(): Promise<void> {
    isStoringEnd.value = true;
    await readyForResult(session);
    isStoringEnd.value = false;
  }

  function act(action: Action): void {
    if (state.peek().status !== 'playing') return;
    batch(() => {
      const events = session.play(formatAction(timed(action, state.peek())));
      const after = state.peek();
      if (after.status !== 'playing') void holdResultUntilStored();
      lastEvents.value = events;
      playback.play(events, after.status === 'playing' ? after : { ...after, fever: 0 });
      const words = actionWords(events, after);
      if (words) announce(words);
      runClock();
    });
  }

  function setPaused(now: boolean): void {
    paused.value = now;
    runClock();
  }

  function followJump(): void {
    clock.reset();
    playback.show(state.peek());
    lastEvents.value = [];
    paused.value = isOnTheClock(state.peek());
  }

  function pauseIfHidden(): void {
    if (document.hidden && isOnTheClock(state.peek())) setPaused(true);
  }

  function endIfStuck(): void {
    const stuck = toolsHidden.value && isBoardFull(state.value) && !playback.busy.value;
    if (stuck) untracked(() => act({ type: 'end' }));
  }

  return {
    session,
    playback,
    clock,
    lastEvents,
    paused: computed(() => paused.value && state.value.status === 'playing'),
    finished: computed(
      () => state.value.status !== 'playing' && !playback.busy.value && !isStoringEnd.value,
    ),
    act,
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    watch() {
      document.addEventListener('visibilitychange', pauseIfHidden);
      const stops = [session.jumps.subscribe(followJump), effect(endIfStuck)];
      return () => {
        document.removeEventListener('visibilitychange', pauseIfHidden);
        for (const stop of [...stops, clock.stop, playback.stop]) stop();
      };
    },
  };
}

export function usePlay(session: StacksSession): Play {
  const play = useMemo(() => createPlay(session), [session]);
  useLayoutEffect(play.watch, [play]);
  return play;
}
