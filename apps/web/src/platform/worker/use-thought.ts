import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * Runs slow work about `subject`, and cancels it the moment that changes or the screen closes.
 * With no subject nothing runs. A failure goes to the app's error page.
 */
export function useThought<Subject>(
  subject: Subject | undefined,
  work: (subject: Subject, cancel: AbortSignal) => Promise<void>,
): void {
  const [failure, setFailure] = useState<Error>();
  if (failure) throw failure;

  useLayoutEffect(() => {
    if (subject === undefined) return undefined;
    const thought = new AbortController();
    work(subject, thought.signal).catch(setFailure);
    return () => thought.abort();
  }, [subject]);
}
