import { useEffect, useState } from 'preact/hooks';
import { withText } from '../i18n/catalogue';

/** A part of the app that the first board does not wait for. It is fetched once it is `wanted`. */
export function useLazy<Module>(load: () => Promise<Module>, wanted = true): Module | undefined {
  const [module, setModule] = useState<Module>();
  useEffect(() => {
    // The game plays on without it, and it is asked for again when next wanted.
    if (wanted && !module) withText(load()).then(setModule, console.warn);
  }, [wanted]);
  return module;
}
