import { NICKNAME_MAX, NICKNAME_MIN, nicknameProblem, tidyNickname } from '@sixfold/api';
import withoutLookAlikes from 'unhomoglyph';
import type { Reader } from '../../platform/db/database';
import type { AccountRow } from '../../platform/db/tables';
import { Refusal } from '../../platform/http/refusal';

const REASONS = {
  name_length: `A nickname has ${NICKNAME_MIN} to ${NICKNAME_MAX} characters.`,
  name_invisible: 'A nickname may not hold invisible characters.',
  name_characters:
    "A nickname is made of letters and digits, with spaces and ' - _ . between them.",
  name_taken: 'That nickname is taken.',
  name_look_alike: 'That nickname looks too much like one that is taken.',
  name_mixed_scripts: 'A word in a nickname may not mix alphabets that have letters alike.',
} as const;

const SCRIPTS_ALIKE = [
  /\p{sc=Latn}/u,
  /\p{sc=Cyrl}/u,
  /\p{sc=Grek}/u,
  /\p{sc=Armn}/u,
  /\p{sc=Cher}/u,
];

export type NameColumns = Pick<AccountRow, 'name' | 'name_key' | 'shape_typed' | 'shape_folded'>;

/** Going through capitals makes ß meet ss, ς meet σ, and the Turkish ı and İ meet i. */
function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize();
}

/** The skeleton of Unicode's UTS 39: the same for any two texts that look alike. */
function skeleton(text: string): string {
  return withoutLookAlikes(text.normalize('NFD')).normalize('NFD');
}

/** The same for all the ways of typing one nickname. */
export function nameKey(typed: string): string {
  return foldCase(tidyNickname(typed));
}

/** Two shapes, since look-alikes depend on case: I is like l but i is not, and В like B but в not b. */
export function nameColumns(typed: string): NameColumns {
  const name = tidyNickname(typed);
  const name_key = nameKey(name);
  return {
    name,
    name_key,
    shape_typed: foldCase(skeleton(name)),
    shape_folded: skeleton(name_key),
  };
}

function mixesScripts(name: string): boolean {
  const words = name.match(/[\p{L}\p{M}]+/gu) ?? [];
  return words.some((word) => SCRIPTS_ALIKE.filter((script) => script.test(word)).length > 1);
}

function refusal(code: keyof typeof REASONS): Refusal {
  return new Refusal(code, REASONS[code]);
}

/** The columns for a nickname that may be taken, by a new account or by the one being renamed. */
export async function freeName(sql: Reader, typed: string, renamed?: number): Promise<NameColumns> {
  const problem = nicknameProblem(typed);
  if (problem) throw refusal(problem);

  const columns = nameColumns(typed);
  const { name_key, shape_typed, shape_folded } = columns;
  const alike = await sql
    .selectFrom('accounts')
    .select(['id', 'name_key'])
    .where((where) => where.or({ shape_typed, shape_folded }))
    .execute();
  const others = alike.filter(({ id }) => id !== renamed);
  if (others.some((other) => other.name_key === name_key)) throw refusal('name_taken');
  if (others.length > 0) throw refusal('name_look_alike');
  if (mixesScripts(columns.name)) throw refusal('name_mixed_scripts');
  return columns;
}

export async function accountNamed(sql: Reader, typed: string): Promise<AccountRow | undefined> {
  // PostgreSQL refuses a NUL even in a comparison, and no nickname has one.
  if (typed.includes('\0')) return undefined;
  return sql
    .selectFrom('accounts')
    .selectAll()
    .where('name_key', '=', nameKey(typed))
    .executeTakeFirst();
}
