import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { keepTrying } from '../browser/keep-trying';
import { fileIn, type Language, language } from './language';

/** Each gives a catalogue that has no texts yet its first. */
const empty = new Set<() => Promise<void>>();
/** The language that each catalogue has at present. */
const spoken = signal<readonly ReadonlySignal<Language | undefined>[]>([]);

/** The player's language, once every catalogue speaks it. */
export const arrivedLanguage = computed(() =>
  spoken.value.every(({ value }) => value === language.value) ? language.value : undefined,
);

/** One file of texts in each language's folder, as `import.meta.glob` finds them. */
type Files<Texts> = Record<string, () => Promise<{ default: Texts }>>;

/**
 * A feature's texts in the player's language. Only the language in use is fetched, and the value
 * may be read once `textLoaded` has resolved, which a page always waits for.
 */
export function catalogue<Texts>(files: Files<Texts>): ReadonlySignal<Texts> {
  const texts = signal<Texts>();
  const speaks = signal<Language>();
  let following: AbortController | undefined;

  async function fill(): Promise<void> {
    // English stands in for a language that fails to download, until it does.
    const module = await fileIn(files, language.peek())().catch(fileIn(files, 'en'));
    texts.value ??= module.default;
    empty.delete(fill);
  }

  async function follow(wanted: Language, cancel: AbortSignal): Promise<void> {
    const module = await keepTrying(fileIn(files, wanted), { cancel });
    if (!module || cancel.aborted) return;
    texts.value = module.default;
    speaks.value = wanted;
  }

  empty.add(fill);
  spoken.value = [...spoken.peek(), speaks];
  language.subscribe((wanted) => {
    following?.abort();
    following = new AbortController();
    void follow(wanted, following.signal);
  });
  return texts as ReadonlySignal<Texts>;
}

/** Resolves when every catalogue imported so far can be read. */
export async function textLoaded(): Promise<void> {
  while (empty.size > 0) await Promise.all([...empty].map((fill) => fill()));
}

/** Imports a part of the app together with its texts. */
export async function withText<Module>(module: Promise<Module>): Promise<Module> {
  const loaded = await module;
  await textLoaded();
  return loaded;
}
