import { signal } from '@preact/signals';

export type StorageProblem = 'unavailable' | 'silent' | 'full' | 'damaged' | 'newer';

/** What the player should be told about their saves, if anything. */
export const storageProblem = signal<StorageProblem | undefined>(undefined);

export function reportFailure(error: unknown): void {
  const name = error instanceof Error ? error.name : '';
  if (name === 'QuotaExceededError') storageProblem.value = 'full';
  else storageProblem.value = name === 'VersionError' ? 'newer' : 'unavailable';
}

/** While a move waits to be saved, being able to read does not mean that all is well. */
let isMoveUnsaved = false;

export function reportSuccess(): void {
  const problem = storageProblem.peek();
  const hasPassed = !isMoveUnsaved && (problem === 'unavailable' || problem === 'silent');
  if (hasPassed) storageProblem.value = undefined;
}

export function reportSave(succeeded: boolean): void {
  isMoveUnsaved = !succeeded;
  if (succeeded && storageProblem.peek() === 'full') storageProblem.value = undefined;
  reportSuccess();
}
