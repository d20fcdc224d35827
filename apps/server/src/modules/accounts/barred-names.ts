// The operator's own list: nicknames that were removed, and words that none may hold.
import type { Reader, Writer } from '../../platform/db/database';
import type { BarredNameRow } from '../../platform/db/tables';
import { wordsOf } from './offensive';
import { lookOf } from './spelling';

/** Scripts that put no space between words. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}\p{sc=Laoo}\p{sc=Khmr}]/u;

export function barName(writer: Writer, kind: BarredNameRow['kind'], name: string): Promise<void> {
  return writer.put('barred_names', [{ kind, look: lookOf(name), name }]);
}

/** Every stretch of the items, from one of them to all. */
function stretchesOf(items: readonly string[]): string[] {
  return items.flatMap((_, start) =>
    items.slice(start).map((_, length) => items.slice(start, start + length + 1).join('')),
  );
}

/** The list's entry that forbids a nickname, if there is one. */
export function barOn(sql: Reader, name: string): Promise<BarredNameRow | undefined> {
  const pieces = UNSPACED.test(name) ? Array.from(name) : name.split(/[ _.-]/);
  const words = [...wordsOf(name), ...stretchesOf(pieces)].map(lookOf);
  return sql
    .selectFrom('barred_names')
    .selectAll()
    .where((where) =>
      where.or([
        where.and({ kind: 'name', look: lookOf(name) }),
        where.and([where('kind', '=', 'word'), where('look', 'in', [...new Set(words)])]),
      ]),
    )
    .executeTakeFirst();
}
