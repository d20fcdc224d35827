import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll, describe, it, onTestFinished } from 'vitest';
import { type Postgres, POSTGRES_BINARIES, startPostgres } from './postgres';

export type Environment = Record<string, string>;

const NO_POSTGRES =
  'PostgreSQL was not found (initdb on PATH, or in /usr/lib/postgresql). On Debian: apt install postgresql';

export function temporaryFolder() {
  const folder = mkdtempSync(path.join(tmpdir(), 'sixfold-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of a server with no data yet. */
export function newSqlite(): Environment {
  return { DATA_DIR: temporaryFolder(), PORT: '0', LOG_LEVEL: 'silent' };
}

export function describeOnPostgres(
  subject: string,
  suite: (newData: () => Promise<Environment>, postgres: () => Promise<Postgres>) => void,
) {
  describe(`${subject}, on PostgreSQL`, () => {
    if (POSTGRES_BINARIES === undefined) {
      it('needs PostgreSQL', ({ skip }) => {
        if (process.env.REQUIRE_POSTGRES === '1') throw new Error(NO_POSTGRES);
        process.stderr.write(`NOT RUN: the tests of ${subject} on PostgreSQL. ${NO_POSTGRES}\n`);
        skip();
      });
      return;
    }

    let started: Promise<Postgres> | undefined;
    const postgres = () => (started ??= startPostgres());
    afterAll(async () => (await started)?.remove());
    suite(
      async () => ({ ...newSqlite(), DATABASE_URL: await (await postgres()).newDatabase() }),
      postgres,
    );
  });
}

export function describeOnBoth(
  subject: string,
  suite: (newData: () => Promise<Environment>) => void,
) {
  describe(`${subject}, on SQLite`, () => suite(() => Promise.resolve(newSqlite())));
  describeOnPostgres(subject, suite);
}
