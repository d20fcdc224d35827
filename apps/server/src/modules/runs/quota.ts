// What an account is charged for: the rows that it has, at about what they take on disk.
import type { RunRow } from '../../platform/db/tables';

/** A run's row and its indexes, without its actions. */
const RUN_BYTES = 160;
/** A checkpoint's row, its indexes, and its share of the standings. */
const CHECKPOINT_BYTES = 120;

/** All the ways and attempts of one game are read at each send, so they have a limit of their own. */
export const GAME_BYTES = 5_000_000;

export function bytesOf({ actions }: Pick<RunRow, 'actions'>, checkpoints: number): number {
  return RUN_BYTES + actions.length + checkpoints * CHECKPOINT_BYTES;
}
