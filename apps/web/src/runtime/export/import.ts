import { sleep } from '../../platform/browser/sleep';
import { announceChange } from '../storage/changes';
import { type Transaction, transact } from '../storage/database';
import { keep, keepsakeOf } from '../storage/keep';
import { mergeIntoSlot } from '../storage/merge';
import { owner } from '../storage/owner';
import { actionsOf, replay, type Rules } from '../storage/run';
import type { Owner } from '../storage/schema';
import { type ExportedGame, RefusedFile } from './export-file';

/** Writes one game, and resolves to whether it was new here. */
type Merge = (tx: Transaction) => Promise<boolean>;

const GAMES_BETWEEN_PAUSES = 50;

/** Results are never taken from the file: they come from replaying each game. */
function prepare(rules: Rules, player: Owner, game: ExportedGame): Merge {
  const { run, ranked, inProgress } = game;
  const state = replay(rules, run.game, actionsOf(run));
  const played = { run, ranked, playedAt: Date.parse(game.playedAt) };
  if (inProgress === undefined) {
    const keepsake = keepsakeOf(rules, player, played, state);
    return (tx) => keep(tx, keepsake);
  }
  if (inProgress.slot.split('/')[0] !== rules.kind) throw new Error('Another game’s slot.');
  return (tx) => mergeIntoSlot(tx, rules, player, { ...played, ...inProgress, unsent: true });
}

/**
 * Merges games into the current player's, all or nothing.
 * @returns how many were new
 */
export async function importGames(
  games: readonly ExportedGame[],
  allRules: readonly Rules[],
): Promise<number> {
  const player = owner.peek();
  const merges: Merge[] = [];
  for (const [index, game] of games.entries()) {
    const rules = allRules.find(({ kind }) => kind === game.kind);
    if (rules && game.run.rules > rules.version) throw new RefusedFile('newer');
    try {
      if (game.run.rules !== rules?.version) throw new Error('No such rules.');
      merges.push(prepare(rules, player, game));
    } catch {
      throw new RefusedFile('badGame', index + 1);
    }
    // Thousands of replays take seconds, in which the page must still answer.
    if (merges.length % GAMES_BETWEEN_PAUSES === 0) await sleep();
  }

  const added = await transact(async (tx) => {
    let count = 0;
    for (const merge of merges) count += Number(await merge(tx));
    return count;
  });
  announceChange('slot');
  announceChange('history');
  return added;
}
