// Times are milliseconds since 1970 and flags are 0 or 1, which both databases store alike.
import type { Mode, Status } from '@sixfold/engine/stacks';

export type Flag = 0 | 1;

/** The one row that describes the database as a whole. */
export interface StateRow {
  /** Made anew by each restore. */
  epoch: string;
  /** Recognises the secret that the PIN hashes are keyed with. Null until the first start. */
  secret_check: string | null;
  /** Accounts and checkpoints take their ids from here, so ids rise in the order of commits. */
  last_id: number;
  /** The newest row of `board_changes`. */
  revision: number;
}

export interface AccountRow {
  id: number;
  public_id: string;
  name: string;
  name_key: string;
  shape_typed: string;
  shape_folded: string;
  pin_hash: string;
  wrong_guesses: number;
  next_guess_at: number;
  hidden: Flag;
  stored_bytes: number;
  created_at: number;
}

export interface SessionRow {
  token_hash: string;
  account: number;
  created_at: number;
}

/** The longest known form of one way that a game went. */
export interface RunRow {
  /** The id of its first checkpoint. */
  id: number;
  account: number;
  /** Shared by the runs that may continue one another: see `gameKeyOf`. */
  game_key: string;
  mode: Mode;
  rules: number;
  /** The run's `game`, as JSON. */
  game: string;
  /** Which go at a Daily or a puzzle it is, if its device said. */
  attempt: string | null;
  /** The id of its last checkpoint. */
  latest: number;
  actions: string;
}

/** A run as it stood one of the times that it was sent. */
export interface CheckpointRow {
  id: number;
  run: number;
  /** How many characters of the run's actions it had then. */
  length: number;
  status: Status;
  points: number;
  combo: number;
  stacks: number;
  stars: number;
  tools: Flag;
  played_at: number;
  received_at: number;
}

/** A player's row on one board. It can always be worked out again from the checkpoints. */
export interface StandingRow {
  account: number;
  board: string;
  score: number;
  /** The checkpoint that first reached the score. Of equal scores, the lower `since` ranks first. */
  since: number;
  /** The run and the checkpoint that the row shows. */
  run: number;
  checkpoint: number;
  points: number;
  combo: number;
  stacks: number;
}

export interface Tables {
  schema_version: { version: number };
  state: StateRow;
  accounts: AccountRow;
  sessions: SessionRow;
  /** All that is left of a deleted account, so that its devices can be told. */
  deleted_sessions: { token_hash: string; deleted_at: number };
  guess_allowances: { source: string; full_at: number };
  runs: RunRow;
  checkpoints: CheckpointRow;
  removals: { id: number; game: string; account: number; actions: string };
  standings: StandingRow;
  board_changes: { revision: number; changes: string };
  dailies: { date: string; seed: string; formula: string };
}

/** The tables that hold the data, with their keys. Each comes after those that it refers to. */
export const TABLE_KEYS = {
  accounts: ['id'],
  sessions: ['token_hash'],
  deleted_sessions: ['token_hash'],
  guess_allowances: ['source'],
  runs: ['id'],
  checkpoints: ['id'],
  removals: ['id'],
  standings: ['account', 'board'],
  dailies: ['date'],
} as const satisfies { [Name in keyof Tables]?: readonly (keyof Tables[Name])[] };

export type DataTable = keyof typeof TABLE_KEYS;
