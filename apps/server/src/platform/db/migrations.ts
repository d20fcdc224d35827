import type { Database } from './database';

/** The statements that lead from the version before, separated by semicolons. */
export type Migration = (kind: Database['kind']) => string;

function firstTables(kind: Database['kind']): string {
  const isSqlite = kind === 'sqlite';
  // SQLite stores a table in the order of its key only if that key is declared in these ways.
  const id = isSqlite ? 'integer primary key' : 'bigint primary key';
  const storedByKey = isSqlite ? 'without rowid' : '';
  const key = isSqlite ? 'text' : 'text collate "C"';
  const account = 'bigint not null references accounts (id) on delete cascade';

  return `
    create table state (
      epoch text not null,
      secret_check text,
      last_id bigint not null,
      revision bigint not null
    );

    create table accounts (
      id ${id},
      public_id ${key} not null unique,
      name text not null,
      name_key ${key} not null unique,
      shape_typed ${key} not null unique,
      shape_folded ${key} not null unique,
      pin_hash text not null,
      wrong_guesses integer not null,
      next_guess_at bigint not null,
      hidden smallint not null,
      stored_bytes bigint not null,
      created_at bigint not null
    );

    create table sessions (
      token_hash ${key} primary key,
      account ${account},
      created_at bigint not null
    ) ${storedByKey};
    create index sessions_by_account on sessions (account);

    create table guess_allowances (source ${key} primary key, full_at bigint not null);

    create table runs (
      id ${id},
      account ${account},
      game_key ${key} not null,
      mode text not null,
      rules integer not null,
      game text not null,
      latest bigint not null,
      actions text not null
    );
    create index runs_by_game on runs (game_key);
    create index runs_by_account on runs (account, latest);

    create table checkpoints (
      id ${id},
      run bigint not null references runs (id) on delete cascade,
      length integer not null,
      status text not null,
      points bigint not null,
      combo integer not null,
      stacks integer not null,
      stars smallint not null,
      tools smallint not null,
      played_at bigint not null,
      received_at bigint not null
    );
    create index checkpoints_by_run on checkpoints (run);

    create table removals (
      id ${id},
      game ${key} not null,
      account bigint not null,
      actions text not null
    );
    create index removals_by_game on removals (game);

    create table standings (
      account ${account},
      board ${key} not null,
      score bigint not null,
      since bigint not null,
      run bigint not null,
      checkpoint bigint not null,
      points bigint not null,
      combo integer not null,
      stacks integer not null,
      primary key (account, board)
    ) ${storedByKey};
    create index standings_by_board on standings (board, account);

    create table board_changes (revision ${id}, changes text not null);

    create table dailies (date ${key} primary key, seed text not null, formula text not null)`;
}

function attemptsAndDeletions(kind: Database['kind']): string {
  const key = kind === 'sqlite' ? 'text' : 'text collate "C"';
  return `
    alter table runs add column attempt text;
    create table deleted_sessions (token_hash ${key} primary key, deleted_at bigint not null)`;
}

/** A database's version is how many of these it has had. A released one never changes. */
export const MIGRATIONS: readonly Migration[] = [firstTables, attemptsAndDeletions];
