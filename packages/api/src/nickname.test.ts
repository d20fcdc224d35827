import { describe, expect, it } from 'vitest';
import { nicknameProblem, tidyNickname } from './nickname';

describe('a nickname', () => {
  it.each([
    'Zoé Marçal',
    "D'Arcy",
    'Jean-Luc',
    'Paco_77',
    'Игорь',
    '山田',
    'लक्ष्मी',
    'محمد',
    '𠮷田',
    'علی\u200cرضا',
    'ශ්\u200dරී',
    'ג׳ורג׳',
    'Oʻktam',
    'ジョン・スミス',
    '葛\u{e0100}城',
  ])('may be %s', (name) => {
    expect(nicknameProblem(name)).toBeUndefined();
    expect(tidyNickname(name)).toBe(name);
  });

  it.each([
    ['  Zoe\u0301 \u00a0 Marc\u0327al\r\n', 'Zoé Marçal'],
    ['D’Arcy', "D'Arcy"],
    ['Ｐａｃｏ', 'Paco'],
    ['Jean‑Luc', 'Jean-Luc'],
    ['\u200fשרה\u200e', 'שרה'],
    ['\u2067مريم\u2069', 'مريم'],
  ])('typed as %j is kept as %s', (typed, kept) => {
    expect(tidyNickname(typed)).toBe(kept);
  });

  it.each([
    ['e\u0301', 'name_length'],
    ['   ', 'name_length'],
    ['a'.repeat(21), 'name_length'],
    ['Pa\u200bco', 'name_invisible'],
    ['\u3164\u3164', 'name_invisible'],
    ['Paco\u202e', 'name_invisible'],
    ['\ufeffPaco', 'name_invisible'],
    ['Pa\0co', 'name_invisible'],
    ['Pa\u200cco', 'name_invisible'],
    ['علی\u200c\u200cرضا', 'name_invisible'],
    ['Mia❤️', 'name_emoji'],
    ['Mia 👩\u200d🚀', 'name_emoji'],
    ['Mia🇧🇷', 'name_emoji'],
    ['Mia1\ufe0f\u20e3', 'name_emoji'],
    ['<b>Paco', 'name_characters'],
    ['Paco\ud800', 'name_characters'],
    ['--', 'name_characters'],
    [`Pa${'\u0336'.repeat(9)}co`, 'name_characters'],
  ])('may not be %j: %s', (name, problem) => {
    expect(nicknameProblem(name)).toBe(problem);
  });
});
