import { signal } from '@preact/signals';

export type StorageProblem = 'unavailable' | 'full' | 'damaged' | 'newer';

/** What the player should be told about their saves, if anything. */
export const storageProblem = signal<StorageProblem | undefined>(undefined);

export function reportFailure(error: unknown): void {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') storageProblem.value = 'full';
  else storageProblem.value = name === 'VersionError' ? 'newer' : 'unavailable';
}

export function reportSuccessfulWrite(): void {
  const problem = storageProblem.peek();
  if (problem === 'full' || problem === 'unavailable') storageProblem.value = undefined;
}
