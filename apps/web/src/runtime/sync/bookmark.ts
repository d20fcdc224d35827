import { PUZZLE_COUNT } from '@sixfold/engine/stacks/puzzles';
import * as z from 'zod/mini';
import { stacksRules } from '../../games/shared/stacks';
import type { Owner } from '../storage/schema';
import { markAllUnsent } from '../storage/unsent';
import { readValue, writeValue } from '../storage/values';

/** How far this device has read a player's runs, and in which epoch of the server's data. */
const bookmarkSchema = z.object({
  format: z.number(),
  epoch: z.string(),
  cursor: z.optional(z.string()),
  /** The newest rules and puzzle that the app knew then. Runs of newer ones were passed over. */
  rules: z.number(),
  puzzles: z.number(),
});
type Bookmark = z.infer<typeof bookmarkSchema>;

const KNOWN = { rules: stacksRules.version, puzzles: PUZZLE_COUNT };

async function readBookmark(player: Owner): Promise<Bookmark | undefined> {
  return bookmarkSchema.safeParse(await readValue(`bookmark/${player}`)).data;
}

export function saveBookmark(player: Owner, epoch: string, cursor?: string): Promise<void> {
  const bookmark: Bookmark = { format: 1, epoch, cursor, ...KNOWN };
  return writeValue(`bookmark/${player}`, bookmark);
}

export async function readCursor(player: Owner): Promise<string | undefined> {
  const bookmark = await readBookmark(player);
  const missedNothing =
    bookmark && bookmark.rules >= KNOWN.rules && bookmark.puzzles >= KNOWN.puzzles;
  return missedNothing ? bookmark.cursor : undefined;
}

/** A new epoch means that a backup was restored, which may lack any run that was sent before. */
export async function noteEpoch(player: Owner, epoch: string): Promise<void> {
  const bookmark = await readBookmark(player);
  if (bookmark?.epoch === epoch) return;
  if (bookmark) await markAllUnsent(player, stacksRules.kind);
  await saveBookmark(player, epoch);
}
