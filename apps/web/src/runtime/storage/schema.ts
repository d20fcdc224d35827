import type { DBSchema } from 'idb';
import type { Records, Run } from './run';

/** The version of every stored value; see docs/formats.md. */
export const FORMAT = 1;

/** An account's id, or `GUEST` before signing up. */
export type Owner = string;
export const GUEST: Owner = '';

export type Extra = Readonly<Record<string, unknown>>;

interface GameSummary<Result> {
  readonly format: number;
  readonly owner: Owner;
  readonly kind: string;
  /** When the last action was played, in milliseconds since 1970. */
  readonly playedAt: number;
  readonly result: Result;
  readonly ranked: boolean;
  readonly over: boolean;
}

/** A point at which an unfinished game was worth sending. */
export interface Checkpoint {
  readonly actionCount: number;
  readonly playedAt: number;
}

/** A game in progress, all but its actions, which are in the journal. */
export interface Slot<Game = unknown, Result = unknown> extends GameSummary<Result> {
  readonly name: string;
  readonly rules: number;
  readonly game: Game;
  readonly actionCount: number;
  /** New at each change to the run, so a writer can tell that someone else has been here. */
  readonly revision: number;
  readonly msPlayed: number;
  readonly extra: Extra;
  readonly checkpoint?: Checkpoint | undefined;
}

export interface PastGame<Game = unknown, Result = unknown> extends GameSummary<Result> {
  readonly id: string;
  readonly run: Run<Game>;
}

/** Points at a run that the server has not acknowledged. */
export interface UnsentMark {
  readonly owner: Owner;
  /** A past game's id, or the name of the slot that reached a checkpoint. */
  readonly id: string;
  /** Only for a slot. */
  readonly checkpoint?: Checkpoint;
  /** The server's reason, if it refused the run. */
  readonly refused?: string;
}

export interface Schema extends DBSchema {
  slots: { key: [Owner, string]; value: Slot };
  journal: { key: [Owner, string, number]; value: string };
  history: { key: [Owner, string]; value: PastGame; indexes: { byTime: [Owner, number] } };
  records: { key: Owner; value: Records };
  unsent: { key: [Owner, string]; value: UnsentMark };
  values: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}

/** Every key that starts with `prefix`: an array sorts after any number or string. */
export function startingWith(...prefix: readonly string[]): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, []]);
}
