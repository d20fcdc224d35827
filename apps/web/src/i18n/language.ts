import { computed } from '@preact/signals';
import { choicePreference } from '../storage/preferences';

export const LANGUAGES = ['en', 'fr', 'pt-BR'] as const;
export type Language = (typeof LANGUAGES)[number];

export const languageChoice = choicePreference('language', ['auto', ...LANGUAGES]);

/** The first of the browser's languages that we speak, whatever its region. */
export function closestLanguage(wanted: readonly string[]): Language {
  const primary = (tag: string): string | undefined => tag.toLowerCase().split('-')[0];
  const spoken = wanted.flatMap((tag) =>
    LANGUAGES.filter((ours) => primary(ours) === primary(tag)),
  );
  return spoken[0] ?? 'en';
}

export const language = computed((): Language => {
  if (languageChoice.value !== 'auto') return languageChoice.value;
  return closestLanguage(typeof navigator === 'undefined' ? [] : navigator.languages);
});
