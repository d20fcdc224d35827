import { useStored } from '../../games/shared/use-stored';
import { unsentGames } from '../../runtime/storage/queries';
import { unsentBranches } from '../../runtime/storage/ranking';
import { type GameSummary, GUEST } from '../../runtime/storage/saved-game';

export interface Outbox {
  /** How many games are still to be sent. */
  readonly waiting: number;
  readonly refused: readonly { saved: GameSummary; reason: string }[];
}

/** What the server lacks of the player's games. Nothing until it has been read. */
export function useOutbox(): Outbox | undefined {
  // A guest's games are all unsent, and are not waiting for anything.
  const games = useStored(async (library, player) =>
    player === GUEST ? [] : unsentGames(library, player),
  );
  if (!games) return undefined;
  const refused = games.flatMap((saved) => {
    const reason = unsentBranches(saved).find((branch) => branch.refused)?.refused;
    return reason === undefined ? [] : { saved, reason };
  });
  const waiting = games.filter((saved) => unsentBranches(saved).some((branch) => !branch.refused));
  return { waiting: waiting.length, refused };
}
