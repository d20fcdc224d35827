import { announceChange, type Change, onChange } from './changes';
import type { SavedGame } from './journal';
import { owner } from './owner';
import { loadRecords } from './records';
import type { Rules } from './run';
import { freshProgress, type Progress, type Session, setTable } from './session';
import { slotWriter } from './slot-writer';

export interface SessionOptions<Game> {
  /** `checkers`, `stacks/endless`, `stacks/level`… Each holds one game in progress. */
  readonly slot: string;
  readonly newGame: () => Game;
  /** Whether the game in progress is the one wanted. If not it goes to the history. */
  readonly resumes?: (saved: Game) => boolean;
  /** An unranked game sets no record and is not sent. Ranked unless said otherwise. */
  readonly ranked?: boolean;
}

function progressOf<Game, State>(saved: SavedGame<Game, State>): Progress<Game, State> {
  const { game, playedAt, msPlayed, extra } = saved.slot;
  return { game, playedAt, msPlayed, extra, state: saved.state, actions: saved.actions };
}

/** `transact` has warned the player, and the game goes on in memory. */
const playOn = (): undefined => undefined;

/** The current player's game in progress, or a new one. Opens even if storage does not. */
export async function openSession<Game, State, Event>(
  rules: Rules<Game, State, Event>,
  { slot, newGame, resumes = () => true, ranked = true }: SessionOptions<Game>,
): Promise<Session<Game, State, Event>> {
  const writer = slotWriter(rules, { owner: owner.peek(), name: slot, ranked });
  const [found] = await Promise.all([writer.readIfChanged().catch(playOn), loadRecords()]);
  const saved = typeof found === 'object' ? progressOf(found) : undefined;

  let queue = Promise.resolve();
  function enqueue(job: () => Promise<void>): void {
    queue = queue.then(job).catch(playOn);
  }

  const first = saved ?? freshProgress(rules, newGame());
  const { session, jumpTo } = setTable(rules, first, (step, before, after) => {
    writer.note(step, before, after);
    enqueue(save);
  });

  async function follow(): Promise<void> {
    const stored = await writer.readIfChanged();
    if (typeof stored === 'object') jumpTo(progressOf(stored));
  }

  async function save(): Promise<void> {
    const outcome = await writer.flush();
    if (outcome === 'nothing') return;
    if (outcome === 'overtaken') return follow();
    announceChange('slot', hearChange);
    if (outcome === 'history') announceChange('history');
  }

  function hearChange(change: Change): void {
    if (change === 'slot') enqueue(follow);
  }
  const stopFollowing = onChange(hearChange);

  if (saved === undefined) session.restart(first.game);
  else if (rules.isOver(saved.state) || !resumes(saved.game)) session.restart(newGame());

  return {
    ...session,
    saved: () => queue,
    close() {
      stopFollowing();
      session.close();
    },
  };
}
