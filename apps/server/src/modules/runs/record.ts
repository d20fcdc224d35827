import type { Receipt } from '@sixfold/api';
import type { Mode } from '@sixfold/engine/stacks';
import type { Reader, Writer } from '../../platform/db/database';
import { takeIds } from '../../platform/db/state';
import { gameKeyOf, gameNameOf, runsAsTheyStand } from '../../platform/db/stored-runs';
import type { AccountRow, CheckpointRow, RunRow, Tables } from '../../platform/db/tables';
import { groupBy } from '../../platform/group-by';
import { Refusal, signedOut } from '../../platform/http/refusal';
import { storeDailies } from '../daily';
import { publishChanges, raiseStandings, rebuildStandings, type Score } from '../leaderboards';
import { fileRun, type StoredRun, type Submission } from './filing';

export const ACCOUNT_BYTES = 20_000_000;
/** What a checkpoint is taken to weigh, beyond the actions that it adds. */
export const CHECKPOINT_BYTES = 300;

/** What a group of submissions needs from the database, and what it has to write back. */
interface Ledger {
  readonly accounts: Map<number, AccountRow>;
  readonly runsByGame: Map<string, StoredRun[]>;
  readonly removalsByGame: Map<string, Tables['removals'][]>;
  readonly runs: Map<number, RunRow>;
  readonly checkpoints: CheckpointRow[];
  readonly scores: Score[];
  readonly unsettled: Map<string, { account: number; mode: Mode }>;
}

async function openLedger(sql: Reader, submissions: readonly Submission[]): Promise<Ledger> {
  const accounts = await sql
    .selectFrom('accounts')
    .selectAll()
    .where(
      'id',
      'in',
      submissions.map(({ account }) => account),
    )
    .execute();
  const stored = await runsAsTheyStand(sql)
    .selectAll('runs')
    .select(['tools', 'played_at'])
    .where(
      'game_key',
      'in',
      submissions.map(({ run, account }) => gameKeyOf(run.game, account)),
    )
    .execute();
  const removals = await sql
    .selectFrom('removals')
    .selectAll()
    .where(
      'game',
      'in',
      submissions.map(({ run }) => gameNameOf(run.game)),
    )
    .execute();

  return {
    accounts: new Map(accounts.map((account) => [account.id, account])),
    runsByGame: groupBy(stored, (run) => run.game_key),
    removalsByGame: groupBy(removals, (removal) => removal.game),
    runs: new Map(),
    checkpoints: [],
    scores: [],
    unsettled: new Map(),
  };
}

function enter(
  ledger: Ledger,
  submission: Submission,
  id: number,
  mostBytes: number,
): Refusal | undefined {
  const { account, run, outcome } = submission;
  const { game, rules, actions } = run;
  const owner = ledger.accounts.get(account);
  if (!owner) return signedOut();

  const game_key = gameKeyOf(game, account);
  const stored = ledger.runsByGame.get(game_key) ?? [];
  const filing = fileRun(submission, stored, ledger.removalsByGame.get(gameNameOf(game)) ?? []);
  if (filing.type === 'refused') return filing.refusal;
  if (filing.type === 'known') return undefined;

  const { shorter } = filing;
  const bytes = CHECKPOINT_BYTES + actions.length - (shorter?.actions.length ?? 0);
  if (owner.stored_bytes + bytes > mostBytes) {
    return new Refusal('storage_full', `An account may store ${mostBytes} bytes of runs at most.`);
  }
  owner.stored_bytes += bytes;

  const { mode } = game;
  const row = {
    id: shorter?.id ?? id,
    account,
    game_key,
    mode,
    rules,
    game: JSON.stringify(game),
    attempt: shorter?.attempt ?? submission.attempt ?? null,
    latest: id,
    actions,
  };
  // A second device with a slow clock cannot move a game back in time.
  const played_at = Math.max(submission.playedAt, shorter?.played_at ?? -Infinity);
  const checkpoint = {
    id,
    run: row.id,
    length: actions.length,
    ...outcome,
    played_at,
    received_at: submission.receivedAt,
  };

  const others = stored.filter((other) => other !== shorter);
  ledger.runsByGame.set(game_key, [...others, { ...row, tools: outcome.tools, played_at }]);
  ledger.runs.set(row.id, row);
  ledger.checkpoints.push(checkpoint);
  if (!owner.hidden) ledger.scores.push({ ...checkpoint, account, rules, game });
  if (filing.unsettles) ledger.unsettled.set(`${account}/${mode}`, { account, mode });
  return undefined;
}

async function closeLedger(writer: Writer, ledger: Ledger): Promise<void> {
  const { scores, unsettled } = ledger;
  await writer.put('accounts', [...ledger.accounts.values()], ['stored_bytes']);
  await writer.put('runs', [...ledger.runs.values()], ['latest', 'actions']);
  await writer.put('checkpoints', ledger.checkpoints);
  await storeDailies(
    writer,
    scores.flatMap(({ game }) => (game.mode === 'daily' ? [game.date] : [])),
  );

  const settled = scores.filter(({ account, game }) => !unsettled.has(`${account}/${game.mode}`));
  const changes = [await raiseStandings(writer, settled)];
  for (const { account, mode } of unsettled.values()) {
    changes.push(await rebuildStandings(writer, account, mode));
  }
  await publishChanges(writer, changes.flat());
}

/** Stores and ranks a group of runs, in their order. One that is refused leaves the rest alone. */
export async function recordRuns(
  writer: Writer,
  submissions: readonly Submission[],
  mostBytes: number,
): Promise<(Receipt | Refusal)[]> {
  const { firstId, epoch } = await takeIds(writer, submissions.length);
  const ledger = await openLedger(writer.sql, submissions);
  const replies = submissions.map((submission, index) => {
    const { points, combo, stacks, tools } = submission.outcome;
    const refusal = enter(ledger, submission, firstId + index, mostBytes);
    return refusal ?? { points, combo, stacks, tools: tools === 1, epoch };
  });
  await closeLedger(writer, ledger);
  return replies;
}
