import { type ReadonlySignal, signal } from '@preact/signals';
import { type Language, language } from './language';

const loading = new Set<Promise<void>>();

/**
 * A feature's texts in the player's language. English sets the type, so a key that is missing
 * from another language fails the type check. Only the language in use is fetched, and the value
 * may be read once `textLoaded` has resolved, which a page always waits for.
 */
export function catalogue<Texts>(
  english: () => Promise<{ default: Texts }>,
  others: Record<Exclude<Language, 'en'>, () => Promise<{ default: NoInfer<Texts> }>>,
): ReadonlySignal<Texts> {
  const texts = signal<Texts>();

  language.subscribe((wanted) => {
    const load = wanted === 'en' ? english : others[wanted];
    const loaded = load().then((module) => {
      if (language.value === wanted) texts.value = module.default;
      loading.delete(loaded);
    });
    loading.add(loaded);
  });
  return texts as ReadonlySignal<Texts>;
}

/** Resolves when every catalogue imported so far can be read. */
export async function textLoaded(): Promise<void> {
  while (loading.size > 0) await Promise.all(loading);
}

/** Imports a part of the app together with its texts. */
export async function withText<Module>(module: Promise<Module>): Promise<Module> {
  const loaded = await module;
  await textLoaded();
  return loaded;
}
