// Refuses only what is plainly offensive. A rude word inside a longer one is usually somebody's name.
import { DataSet, englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

/** On the library's list, but also a real name somewhere, or too mild to turn anyone away. */
const ALLOWED = (
  'abeed abo anal boob chink cock dick dyke fag hooker kike negro prick scat semen sex spastic ' +
  'tit tranny'
).split(' ');

/** Names that the library takes for misspellings of something else. */
const NAMES = ['bich', 'fu', 'fuk'];

/** No name is known to hold these, so they are refused even inside a word. */
const NEVER_INNOCENT =
  'bitch blowjob buttplug deepthroat fuck gangbang handjob masturbate nigger pussy whore'.split(
    ' ',
  );

/** The library knows English. These add the app's other languages, and what it lacks. */
const MORE_WORDS = (
  'cocksucker dickhead fag faggot hitler siegheil suckmydick connard connasse encule enculer ' +
  'niquetamere putain pute salope arrombado boceta buceta caralho filhodaputa fodase porra puta'
).split(' ');

/** What a rude word stays rude with. */
const ENDING = /^(s|z|es|y|ty|ers?|ing|ed|[dh]ead|face|hole|hat|bag|lord|star)?$/;

const listed = new DataSet<{ originalWord: string }>()
  .addAll(englishDataset)
  .removePhrasesIf(({ metadata }) => ALLOWED.includes(metadata?.originalWord ?? ''));
const matcher = new RegExpMatcher({ ...listed.build(), ...englishRecommendedTransformers });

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

function plainLetters(text: string): string {
  return text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^\p{L}\p{N}]/gu, '');
}

function isRude(word: string): boolean {
  const plain = plainLetters(word);
  if (MORE_WORDS.includes(plain)) return true;
  // The library reads letters of other scripts as the Latin ones that they resemble.
  if (NAMES.includes(plain) || !/\p{sc=Latn}/u.test(word)) return false;

  return matcher.getAllMatches(word).some((match) => {
    const { startIndex, endIndex } = match;
    const meant = listed.getPayloadWithPhraseMetadata(match).phraseMetadata?.originalWord ?? '';
    const isSpeltInFull = endIndex + 1 - startIndex >= meant.length;
    if (isSpeltInFull && NEVER_INNOCENT.includes(meant)) return true;
    return startIndex === 0 && ENDING.test(plain.slice(endIndex + 1));
  });
}

export function isOffensive(name: string): boolean {
  return wordsOf(name).some(isRude) || MORE_WORDS.includes(plainLetters(name));
}
