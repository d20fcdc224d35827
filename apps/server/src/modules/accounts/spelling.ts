// When two texts are one nickname, or too much alike. No database is involved here.
import { tidyNickname, withoutShapers, withPlainDigits } from '@sixfold/api';
import withoutLookAlikes from 'unhomoglyph';
import type { AccountRow } from '../../platform/db/tables';

export type NameColumns = Pick<
  AccountRow,
  'name' | 'name_key' | 'name_loose' | 'shape_typed' | 'shape_folded'
>;

/**
 * What people write either way, by their keyboard or their habit. Letters are in small case and
 * parted from their accents. Latin accents are not here, since Zoe and Zoé are two names.
 */
const VARIANTS: readonly (readonly [RegExp, string])[] = [
  [/[ʻʽʾʿʹˈꞌ׳՚]/gu, "'"],
  [/״/gu, "''"],
  [/[־゠]/gu, '-'],
  [/・/gu, '·'],
  // Accents that capitals drop; vowel signs, points and hamzas that most writing leaves out.
  [/(?<=[\p{sc=Grek}\p{sc=Arab}\p{sc=Hebr}\p{sc=Syrc}ـ])\p{M}+|ـ/gu, ''],
  // Arabic, Persian, Urdu and Kurdish keyboards.
  [/[ىیےېۍ]/gu, 'ي'],
  [/[کڪ]/gu, 'ك'],
  [/[ةہھەۃ]/gu, 'ه'],
  [/ٱ/gu, 'ا'],
  // The Russian ё; stress marks; the Romanian comma, long typed as a cedilla; the Indic nukta.
  [/(?<=е)\u0308|(?<=[аеиоуыэюя])\u0301/gu, ''],
  [/\u0326/gu, '\u0327'],
  [/\u093c|\u09bc|\u0a3c/gu, ''],
  // Malayalam and Bengali letters that older keyboards spell with a joiner.
  [/ൺ/gu, 'ണ്'],
  [/ൻ/gu, 'ന്'],
  [/ർ/gu, 'ര്'],
  [/ൽ/gu, 'ല്'],
  [/ൾ/gu, 'ള്'],
  [/ৎ/gu, 'ত্'],
  // A space within a name is optional in these scripts, and in Persian stands in for the joiner.
  [/(?<=[\p{sc=Arab}\p{sc=Han}\p{sc=Hang}\p{scx=Hira}\p{scx=Kana}]) /gu, ''],
];

/** Going through capitals makes ß meet ss, ς meet σ, and the Turkish ı and İ meet i. */
function foldCase(text: string): string {
  return text.toLowerCase().toUpperCase().toLowerCase().replaceAll('i\u0307', 'i').normalize();
}

/** The skeleton of Unicode's UTS 39: the same for any two texts that look alike. */
function skeleton(text: string): string {
  return withoutLookAlikes(withoutShapers(text).normalize('NFD')).normalize('NFD');
}

/** The same for a nickname in any case and spacing. It is stored, so it never changes. */
export function nameKey(typed: string): string {
  return foldCase(tidyNickname(typed));
}

/** The same for all the ways in which people spell one nickname. A change needs a migration. */
export function looseKey(typed: string): string {
  const plain = withPlainDigits(withoutShapers(nameKey(typed))).normalize('NFD');
  return VARIANTS.reduce(
    (text, [variant, usual]) => text.replace(variant, usual),
    plain,
  ).normalize();
}

/** Coarser than any of the others, so that a barred name is not got round by a dot or a digit. */
export function lookOf(typed: string): string {
  return foldCase(skeleton(looseKey(typed)))
    .normalize('NFD')
    .replace(/[^\p{L}\p{M}\p{N}]|[\u0300-\u036f]/gu, '')
    .replaceAll('i', 'l');
}

/** Two shapes, since look-alikes depend on case: I is like l but i is not, and В like B but в not b. */
export function nameColumns(typed: string): NameColumns {
  const name = tidyNickname(typed);
  const name_key = nameKey(name);
  return {
    name,
    name_key,
    name_loose: looseKey(name),
    shape_typed: foldCase(skeleton(name)),
    shape_folded: skeleton(name_key),
  };
}
