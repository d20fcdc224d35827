// How one player's scores become their rows on the boards. No database is involved here.
import { MOST_ACTIONS } from '@sixfold/engine/stacks';
import type { StandingRow } from '../../platform/db/tables';
import { groupBy } from '../../platform/group-by';
import { type Board, boardKey, boardsOf, isRanked, isSumOfDays, type Score } from './boards';

/** One player's rows, by board key. */
export type Standings = Map<string, StandingRow>;

/** A score, and a board on which it counts. */
export interface Claim {
  readonly score: Score;
  readonly board: Board;
  readonly key: string;
}

export function claimsOf(score: Score): Claim[] {
  return boardsOf(score).map((board) => ({ score, board, key: boardKey(board) }));
}

/** On a level's board points come first and then fewer stacks, which one number can express. */
function measure({ score, board }: Claim): number {
  if (board.mode !== 'level') return score[board.by];
  return score.points * (MOST_ACTIONS + 1) - score.stacks;
}

function standingOf(claim: Claim): StandingRow {
  const { account, id, run, points, combo, stacks } = claim.score;
  const score = measure(claim);
  return {
    account,
    board: claim.key,
    score,
    since: id,
    run,
    checkpoint: id,
    points,
    combo,
    stacks,
  };
}

function better(held: StandingRow | undefined, claimed: StandingRow): StandingRow {
  if (!held || claimed.score > held.score) return claimed;
  // A run that goes on without adding to its score keeps its place among the ties.
  const goesOn = claimed.run === held.run && claimed.score === held.score;
  return goesOn ? { ...claimed, since: held.since } : held;
}

/** The row shows the best single run, and the best combo of any. */
function withGain(held: StandingRow | undefined, claimed: StandingRow, gain: number): StandingRow {
  if (!held) return claimed;
  return {
    ...(claimed.points > held.points ? claimed : held),
    score: held.score + gain,
    since: gain > 0 ? claimed.since : held.since,
    combo: Math.max(held.combo, claimed.combo),
  };
}

/** Takes in claims in the order that they were received. A row that stays is the same object. */
export function raise(standings: Standings, claims: readonly Claim[]): void {
  let gainOnTheDay = 0;
  for (const claim of claims) {
    const held = standings.get(claim.key);
    const claimed = standingOf(claim);
    if (isSumOfDays(claim.board)) {
      standings.set(claim.key, withGain(held, claimed, gainOnTheDay));
    } else {
      gainOnTheDay = Math.max(0, claimed.score - (held?.score ?? 0));
      standings.set(claim.key, better(held, claimed));
    }
  }
}

/** The claims of one game, or of one attempt at a Daily, given all of its scores. */
function claimsOfGame(scores: readonly Score[]): Claim[] {
  const tools = scores.some((score) => score.tools) ? 1 : 0;
  // In a level further stacks can lower a run's rank, so what it had earlier does not stay.
  const standing = scores.filter(
    (score) =>
      score.game.mode !== 'level' || score === scores.findLast(({ run }) => run === score.run),
  );
  const claims = standing.flatMap((score) => claimsOf({ ...score, tools }));

  // Where the game went different ways, each board takes the way with the most points in its period.
  const leaders = new Map<string, Claim>();
  const lead = (claim: Claim): number =>
    claim.board.mode === 'level' ? measure(claim) : claim.score.points;
  for (const claim of claims) {
    const leader = leaders.get(claim.key);
    if (!leader || lead(claim) > lead(leader)) leaders.set(claim.key, claim);
  }
  return claims.filter(({ key, score }) => leaders.get(key)?.score.run === score.run);
}

/** A player's rows, worked out from all of their scores, oldest first. */
export function standingsOf(scores: readonly Score[]): Standings {
  const games = groupBy(scores.filter(isRanked), ({ game, run }) =>
    'seed' in game ? game.seed : run,
  );
  const claims = [...games.values()].flatMap(claimsOfGame).sort((a, b) => a.score.id - b.score.id);
  const standings: Standings = new Map();
  raise(standings, claims);
  return standings;
}
