// The operator's list of words and nicknames that players may not take.
import { tidyNickname } from '@sixfold/api';
import { barName, lookOf } from '../modules/accounts';
import type { Database } from '../platform/db/database';
import type { BarredNameRow } from '../platform/db/tables';
import { OperatorError } from '../platform/operator-error';

export function listBarredNames({ sql }: Database): Promise<BarredNameRow[]> {
  return sql.selectFrom('barred_names').selectAll().orderBy('kind').orderBy('name').execute();
}

export function barWords(db: Database, words: readonly string[]): Promise<void> {
  return db.write(async (writer) => {
    for (const word of words) {
      if (lookOf(word) === '') throw new OperatorError(`${JSON.stringify(word)} has no letters.`);
      await barName(writer, 'word', tidyNickname(word));
    }
  });
}

/** Takes words or nicknames off the list: all of them, or none if one is not there. */
export function allowNames(db: Database, names: readonly string[]): Promise<void> {
  return db.write(async ({ sql }) => {
    for (const name of names) {
      await sql
        .deleteFrom('barred_names')
        .where('look', '=', lookOf(name))
        .returning('name')
        .executeTakeFirstOrThrow(() => new OperatorError(`${JSON.stringify(name)} is not barred.`));
    }
  });
}
