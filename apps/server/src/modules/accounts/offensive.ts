// Refuses only what is plainly offensive. A rude word inside a longer one is usually somebody's name.
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** On the library's list, but also a real name somewhere, or too mild to turn anyone away. */
const ALLOWED = (
  'abeed abo anal boob chink cock dick dyke fag hooker kike negro prick scat semen sex spastic ' +
  'tit tranny'
).split(' ');

/** No name is known to hold these, so they are refused even inside a word. */
const NEVER_INNOCENT =
  'bitch blowjob buttplug deepthroat dildo fuck gangbang handjob masturbate nigger pussy whore'.split(
    ' ',
  );

/** The library knows English. These add the app's other languages, and what it lacks. */
const MORE_WORDS = (
  'faggot hitler siegheil connard connasse encule enculer merde niquetamere putain pute salope ' +
  'arrombado boceta buceta caralho filhodaputa fodase merda porra puta'
).split(' ');

/** What a rude word stays rude with. */
const ENDING = /^(s|es|y|ty|ers?|ing|ed|[dh]ead|face|hole|hat|bag|lord|star)?$/;

function matcherFor(isWanted: (word: string) => boolean): RegExpMatcher {
  const words = new DataSet<{ originalWord: string }>()
    .addAll(englishDataset)
    .removePhrasesIf(({ metadata }) => !isWanted(metadata?.originalWord ?? ''));
  return new RegExpMatcher({ ...words.build(), ...englishRecommendedTransformers });
}

const asAWord = matcherFor((word) => !ALLOWED.includes(word));
const anywhere = matcherFor((word) => NEVER_INNOCENT.includes(word));

/** A nickname's words, also where only a capital or a number parts them, or dots spell one out. */
export function wordsOf(name: string): string[] {
  const spaced = name.split(/[^\p{L}\p{M}\p{N}]+/u);
  const parts = spaced.flatMap(
    (word) => word.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}\p{M}]+/gu) ?? [],
  );
  const unnumbered = spaced.map((word) => word.replace(/\p{N}+$/u, ''));
  const speltOut = spaced.filter((word) => word.length === 1).join('');
  return [...new Set([...spaced, ...unnumbered, ...parts, speltOut])].filter(Boolean);
}

function isRude(word: string): boolean {
  const plain = word.toLowerCase().normalize('NFD').replace(/\p{M}/gu, '');
  if (MORE_WORDS.includes(plain) || anywhere.hasMatch(word)) return true;
  return asAWord
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) => startIndex === 0 && ENDING.test(plain.slice(endIndex + 1)));
}

export function isOffensive(name: string): boolean {
  return wordsOf(name).some(isRude);
}
