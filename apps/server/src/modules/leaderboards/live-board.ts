import { setImmediate as nextTurn } from 'node:timers/promises';
import { type Entry, LEADERBOARD_ENTRIES, LEVEL_ENTRIES } from '@sixfold/api';
import { compiledOnce } from '../../platform/db/compiled-once';
import type { Reader } from '../../platform/db/database';
import type { StandingRow } from '../../platform/db/tables';
import type { Player } from '../../platform/http/handlers';
import { Encoded } from '../../platform/http/replies';
import { type Board, boardKey, isSumOfDays } from './boards';
import type { Change } from './changes';
import { createRanking, type Ranking } from './ranking';

const ROWS_PER_READ = 2000;

/** One board in memory. The database stays the truth: this follows its log of changes. */
export interface LiveBoard {
  /** Rejects if the board could not be loaded. */
  readonly loaded: Promise<unknown>;
  size(): number;
  apply(change: Change): void;
  /** The leaderboard as its route gives it. */
  reply(player: Player | undefined): Promise<Encoded>;
}

/** Reads in pages, so that other requests get their turn while a large board loads. */
async function loadRanking(sql: Reader, key: string): Promise<Ranking> {
  const cells: number[] = [];
  for (;;) {
    const rows = await sql
      .selectFrom('standings')
      .select(['score', 'since', 'account'])
      .where('board', '=', key)
      .where('account', '>', cells.at(-1) ?? 0)
      .orderBy('account')
      .limit(ROWS_PER_READ)
      .execute();
    for (const { score, since, account } of rows) cells.push(score, since, account);
    if (rows.length < ROWS_PER_READ) return createRanking(cells);
    await nextTurn();
  }
}

const standingsAt = compiledOnce((sql, board: string, account: number) =>
  sql.selectFrom('standings').selectAll().where('board', '=', board).where('account', '=', account),
);

function encode(entriesJson: string, players: number, me?: Entry): Encoded {
  const mine = me ? `,"me":${JSON.stringify(me)}` : '';
  return new Encoded(`{"entries":${entriesJson}${mine},"players":${players}}`);
}

export function openBoard(sql: Reader, board: Board): LiveBoard {
  const key = boardKey(board);
  const shown = board.mode === 'level' ? LEVEL_ENTRIES : LEADERBOARD_ENTRIES;
  let ranking: Ranking | undefined;
  let topJson: Promise<string> | undefined;
  let forAnyone: { entries: string; players: number; reply: Encoded } | undefined;

  // A page may or may not hold a change made during the load. Applying it again does no harm.
  const duringLoad: Change[] = [];
  const loaded = loadRanking(sql, key).then((result) => {
    ranking = result;
    duringLoad.splice(0).forEach(apply);
    return result;
  });

  function apply(change: Change): void {
    if (!ranking) {
      duringLoad.push(change);
      return;
    }
    const [, account, from, to] = change;
    if (from) ranking.remove(from);
    if (to) ranking.add(to, account);
    for (const position of [from, to]) {
      if (position && ranking.ahead(position) < shown) topJson = undefined;
    }
  }

  function entryOf(row: StandingRow, name: string, rank: number): Entry {
    const points = isSumOfDays(board) ? row.score : row.points;
    return {
      rank,
      name,
      points,
      combo: row.combo,
      stacks: row.stacks,
      runId: String(row.checkpoint),
    };
  }

  async function readTop(accounts: number[]): Promise<string> {
    if (accounts.length === 0) return '[]';
    const rows = await sql
      .selectFrom('standings')
      .innerJoin('accounts', 'accounts.id', 'standings.account')
      .selectAll('standings')
      .select('name')
      .where('board', '=', key)
      .where('account', 'in', accounts)
      .orderBy('score', 'desc')
      .orderBy('since')
      .execute();
    return JSON.stringify(rows.map((row, index) => entryOf(row, row.name, index + 1)));
  }

  async function ownEntry(ranked: Ranking, { id, name }: Player): Promise<Entry | undefined> {
    const [row] = await standingsAt(sql, key, id);
    return row && entryOf(row, name, ranked.ahead([row.score, row.since]) + 1);
  }

  return {
    loaded,
    size: () => ranking?.size() ?? 0,
    apply,
    async reply(player) {
      const ranked = await loaded;
      topJson ??= readTop(ranked.top(shown)).catch((error: unknown) => {
        topJson = undefined;
        throw error;
      });
      const entries = await topJson;
      const me = player && (await ownEntry(ranked, player));
      const players = ranked.size();
      if (me) return encode(entries, players, me);
      if (forAnyone?.entries !== entries || forAnyone.players !== players) {
        forAnyone = { entries, players, reply: encode(entries, players) };
      }
      return forAnyone.reply;
    },
  };
}
