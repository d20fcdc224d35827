import { NICKNAME_MAX, NICKNAME_MIN } from './limits';

export type NicknameProblem = 'name_length' | 'name_invisible' | 'name_characters';

// Some invisible characters, such as U+3164, count as letters.
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cf}\u2800]/u;
const LETTERS_DIGITS_AND_JOINERS = /^(?:\p{L}\p{M}{0,4}|[\p{Nd} '_.·・-])+$/u;

/** A nickname as it is kept and shown, whichever keyboard it was typed on. */
export function tidyNickname(typed: string): string {
  return typed
    .replace(/[‘’ʼ`´]/g, "'")
    .normalize('NFKC')
    .replace(/[‐–]/g, '-')
    .replace(/\p{White_Space}+/gu, ' ')
    .replace(/^ | $/g, '');
}

/** What is wrong with a nickname on its own. The server also compares it with those taken. */
export function nicknameProblem(typed: string): NicknameProblem | undefined {
  const name = tidyNickname(typed);
  if (INVISIBLE.test(name)) return 'name_invisible';

  // Vowel signs and accents take no room of their own, so they do not count towards the maximum.
  const width = Array.from(name.replace(/\p{M}/gu, '')).length;
  if (Array.from(name).length < NICKNAME_MIN || width > NICKNAME_MAX) return 'name_length';

  const isReadable = LETTERS_DIGITS_AND_JOINERS.test(name) && /[\p{L}\p{Nd}]/u.test(name);
  return isReadable ? undefined : 'name_characters';
}
