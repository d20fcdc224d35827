import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { replay, type Rules, type Run } from '../storage/run';
import type { Extra } from '../storage/schema';

/** Where a game stands. */
export interface Progress<Game, State> {
  readonly game: Game;
  readonly state: State;
  readonly actions: readonly string[];
  readonly playedAt: number;
  readonly msPlayed: number;
  readonly extra: Extra;
}

export interface Session<Game, State, Event> {
  readonly game: ReadonlySignal<Game>;
  readonly state: ReadonlySignal<State>;
  readonly actions: ReadonlySignal<readonly string[]>;
  readonly msPlayed: ReadonlySignal<number>;
  readonly extra: ReadonlySignal<Extra>;
  /** Grows when the state changes with no events to play back: Undo, a new game, another tab. */
  readonly jumps: ReadonlySignal<number>;
  readonly run: () => Run<Game>;
  /** Throws on an illegal action, and then changes nothing. */
  readonly play: (action: string) => readonly Event[];
  /** Takes back the last `count` actions. */
  readonly rewind: (count: number) => void;
  readonly restart: (game: Game) => void;
  readonly setMsPlayed: (ms: number) => void;
  readonly setExtra: (fields: Extra) => void;
  /** Resolves once all that has happened so far is stored, or has failed to be. */
  readonly saved: () => Promise<void>;
  readonly close: () => void;
}

/** What a session tells whoever saves it, just before showing it. */
export interface Step<Game, State> {
  readonly type: 'play' | 'rewind' | 'restart' | 'note' | 'leave';
  readonly before: Progress<Game, State>;
  readonly after: Progress<Game, State>;
}

interface Table<Game, State, Event> {
  readonly session: Session<Game, State, Event>;
  readonly progress: ReadonlySignal<Progress<Game, State>>;
  /** Takes over what another tab has saved. */
  readonly show: (progress: Progress<Game, State>, jumped: boolean) => void;
}

const openBoards = signal<readonly ReadonlySignal<boolean>[]>([]);

/** What this tab is showing, which decides whether an update must wait. */
export const boardOnScreen = computed(() => {
  if (openBoards.value.length === 0) return 'none';
  return openBoards.value.every((isOver) => isOver.value) ? 'finished' : 'unfinished';
});

/** Grows with each action on any board of this tab, whoever made it. */
export const actionsPlayed = signal(0);

const PATIENCE_MS = 3000;

/**
 * People close the app on seeing a result, so a result waits for its game to be stored. It does
 * not wait for ever, since a browser's storage can stop answering without failing.
 */
export function readyForResult({ saved }: { saved: () => Promise<void> }): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS);
    void saved().then(() => {
      clearTimeout(timer);
      resolve();
    });
  });
}

export function freshProgress<Game, State>(
  rules: Rules<Game, State>,
  game: Game,
): Progress<Game, State> {
  const state = rules.start(game);
  return { game, state, actions: [], playedAt: Date.now(), msPlayed: 0, extra: {} };
}

export function afterAction<Game, State>(
  before: Progress<Game, State>,
  action: string,
  state: State,
): Progress<Game, State> {
  return { ...before, state, actions: [...before.actions, action] };
}

export function runOf<Game, State>(
  rules: Rules<Game, State>,
  { game, actions }: Progress<Game, State>,
): Run<Game> {
  return { rules: rules.version, game, actions: actions.join(' ') };
}

/** The part of a session that lives in memory. */
export function setTable<Game, State, Event>(
  rules: Rules<Game, State, Event>,
  first: Progress<Game, State>,
  onStep?: (step: Step<Game, State>) => void,
): Table<Game, State, Event> {
  const current = signal({ progress: first, jumps: 0 });
  const progress = computed(() => current.value.progress);
  const isOver = computed(() => rules.isOver(progress.value.state));
  openBoards.value = [...openBoards.peek(), isOver];

  function show(next: Progress<Game, State>, jumped: boolean): void {
    current.value = { progress: next, jumps: current.peek().jumps + Number(jumped) };
  }

  function take(type: Step<Game, State>['type'], after: Progress<Game, State>): void {
    onStep?.({ type, before: progress.peek(), after });
    show(after, type === 'rewind' || type === 'restart');
  }

  const session: Session<Game, State, Event> = {
    game: computed(() => progress.value.game),
    state: computed(() => progress.value.state),
    actions: computed(() => progress.value.actions),
    msPlayed: computed(() => progress.value.msPlayed),
    extra: computed(() => progress.value.extra),
    jumps: computed(() => current.value.jumps),
    run: () => runOf(rules, progress.peek()),
    play(action) {
      const before = progress.peek();
      const { state, events } = rules.apply(before.state, action);
      take('play', { ...afterAction(before, action, state), playedAt: Date.now() });
      actionsPlayed.value = actionsPlayed.peek() + 1;
      return events;
    },
    rewind(count) {
      const before = progress.peek();
      const actions = before.actions.slice(0, Math.max(0, before.actions.length - count));
      take('rewind', { ...before, actions, state: replay(rules, before.game, actions) });
    },
    restart: (game) => take('restart', freshProgress(rules, game)),
    setMsPlayed: (msPlayed) => take('note', { ...progress.peek(), msPlayed }),
    setExtra(fields) {
      const before = progress.peek();
      take('note', { ...before, extra: { ...before.extra, ...fields } });
    },
    saved: () => Promise.resolve(),
    close() {
      openBoards.value = openBoards.peek().filter((board) => board !== isOver);
    },
  };
  return { session, progress, show };
}

/** For tutorials and practice: nothing is stored. */
export function unsavedSession<Game, State, Event>(
  rules: Rules<Game, State, Event>,
  game: Game,
): Session<Game, State, Event> {
  return setTable(rules, freshProgress(rules, game)).session;
}
