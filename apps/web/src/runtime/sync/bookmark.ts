import { MODES, RULES } from '@sixfold/engine/stacks';
import { PUZZLE_COUNT } from '@sixfold/engine/stacks/puzzles';
import * as z from 'zod/mini';
import { markAllUnsent } from '../storage/edits';
import type { Library } from '../storage/library';
import { readValue, writeValue } from '../storage/queries';
import type { Owner } from '../storage/saved-game';

const FIRST_RELEASE_MODES = 7;

/** How far this device has read a player's runs, and in which epoch of the server's data. */
const bookmarkSchema = z.object({
  format: z.number(),
  epoch: z.string(),
  cursor: z.optional(z.string()),
  /** How many rules, puzzles and modes the app knew then. Runs of newer ones were passed over. */
  rules: z.number(),
  puzzles: z.number(),
  modes: z._default(z.number(), FIRST_RELEASE_MODES),
});
type Bookmark = z.infer<typeof bookmarkSchema>;

const KNOWN = { rules: RULES, puzzles: PUZZLE_COUNT, modes: MODES.length };

async function readBookmark(library: Library, player: Owner): Promise<Bookmark | undefined> {
  return bookmarkSchema.safeParse(await readValue(library, `bookmark/${player}`)).data;
}

export function saveBookmark(
  library: Library,
  player: Owner,
  epoch: string,
  cursor?: string,
): Promise<void> {
  const bookmark: Bookmark = { format: 1, epoch, cursor, ...KNOWN };
  return writeValue(library, `bookmark/${player}`, bookmark);
}

export async function readCursor(library: Library, player: Owner): Promise<string | undefined> {
  const { cursor, rules = 0, puzzles = 0, modes = 0 } = (await readBookmark(library, player)) ?? {};
  const missedNothing = rules >= KNOWN.rules && puzzles >= KNOWN.puzzles && modes >= KNOWN.modes;
  return missedNothing ? cursor : undefined;
}

/** A new epoch means that a backup was restored, which may lack any run that was sent before. */
export async function noteEpoch(library: Library, player: Owner, epoch: string): Promise<void> {
  const bookmark = await readBookmark(library, player);
  if (bookmark?.epoch === epoch) return;
  if (bookmark) await markAllUnsent(library, player);
  await saveBookmark(library, player, epoch);
}
