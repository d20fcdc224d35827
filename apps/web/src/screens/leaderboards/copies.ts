import { type Leaderboard, leaderboardSchema } from '@sixfold/api';
import * as z from 'zod/mini';
import { library } from '../../runtime/device';
import { readValue, writeValue } from '../../runtime/storage/queries';
import type { Owner } from '../../runtime/storage/saved-game';

const KEY = 'leaderboards';
const COPIES_KEPT = 40;

/** A board as it was last fetched. It is one player's, since it holds their own rank. */
const copySchema = z.object({
  player: z.string(),
  path: z.string(),
  fetchedAt: z.number(),
  board: leaderboardSchema,
});
export type Copy = z.infer<typeof copySchema>;

const storedSchema = z.object({ format: z.number(), copies: z.array(copySchema) });

async function readCopies(): Promise<Copy[]> {
  return storedSchema.safeParse(await readValue(library, KEY)).data?.copies ?? [];
}

export async function readCopy(player: Owner, path: string): Promise<Copy | undefined> {
  return (await readCopies()).find((copy) => copy.player === player && copy.path === path);
}

export async function keepCopy(player: Owner, path: string, board: Leaderboard): Promise<void> {
  const others = (await readCopies()).filter((old) => old.player !== player || old.path !== path);
  const copies = [{ player, path, board, fetchedAt: Date.now() }, ...others];
  await writeValue(library, KEY, { format: 1, copies: copies.slice(0, COPIES_KEPT) });
}
