import { announceChange, type Change, onChange } from '../storage/changes';
import { progressOf } from '../storage/journal';
import { owner } from '../storage/owner';
import { loadRecords } from '../storage/records';
import type { Rules } from '../storage/run';
import { freshProgress, type Session, setTable, type Step } from './session';
import { slotWriter } from '../storage/slot-writer';

export interface SessionOptions<Game> {
  /** `checkers`, `stacks/endless`, `stacks/level`… Each holds one game in progress. */
  readonly slot: string;
  readonly newGame: () => Game;
  /** Whether the game in progress is the one wanted. If not it goes to the history. */
  readonly resumes?: (saved: Game) => boolean;
  /** An unranked game sets no record and is not sent. Ranked unless said otherwise. */
  readonly ranked?: boolean;
}

const RETRY_MS = 5000;

/** `transact` has warned the player, and the game goes on in memory. */
const playOn = (): undefined => undefined;

/** The current player's game in progress, or a new one. Opens even if storage does not. */
export async function openSession<Game, State, Event>(
  rules: Rules<Game, State, Event>,
  { slot, newGame, resumes = () => true, ranked = true }: SessionOptions<Game>,
): Promise<Session<Game, State, Event>> {
  const writer = slotWriter(rules, { owner: owner.peek(), name: slot, ranked });
  const [found] = await Promise.all([writer.read().catch(playOn), loadRecords()]);
  const saved = found && 'state' in found ? progressOf(found) : undefined;

  let queue = Promise.resolve();
  function enqueue(job: () => Promise<void>): void {
    queue = queue.then(job).catch(playOn);
  }

  const first = saved ?? freshProgress(rules, newGame());
  const { session, progress, show } = setTable(rules, first, note);
  let hasPlayed = false;

  function note(step: Step<Game, State>): void {
    if (step.type !== 'note') hasPlayed = step.type === 'play';
    writer.note(step);
    enqueue(save);
  }

  function leave(): void {
    if (hasPlayed) note({ type: 'leave', before: progress.peek(), after: progress.peek() });
  }

  async function follow(): Promise<void> {
    const stored = await writer.read();
    if (stored === undefined) return;
    const { msPlayed, extra } = stored.slot;
    if ('state' in stored) show(progressOf(stored), true);
    else show({ ...progress.peek(), msPlayed, extra }, false);
  }

  let retry: ReturnType<typeof setTimeout> | undefined;

  async function save(): Promise<void> {
    clearTimeout(retry);
    const outcome = await writer.flush().catch((error: unknown) => {
      // Storage may recover when no move is to come: the game has ended, or its board was left.
      retry = setTimeout(() => enqueue(save), RETRY_MS);
      throw error;
    });
    if (outcome === undefined) return;
    if (outcome.addedToHistory) announceChange('history');
    if (outcome.overtaken) await follow();
    else announceChange('slot', hearChange);
  }

  function hearChange(change: Change): void {
    if (change === 'slot') enqueue(() => save().then(follow));
  }
  const stopFollowing = onChange(hearChange);
  const page = globalThis.document as Document | undefined;
  page?.addEventListener('visibilitychange', leave);

  if (saved === undefined) session.restart(first.game);
  else if (rules.isOver(saved.state) || !resumes(saved.game)) session.restart(newGame());

  return {
    ...session,
    saved: () => queue,
    close() {
      leave();
      page?.removeEventListener('visibilitychange', leave);
      stopFollowing();
      session.close();
    },
  };
}
