/** Each has a folder here, with the same files as `en`, which sets their keys. */
export const LANGUAGES = ['en', 'fr', 'pt-BR'] as const;
