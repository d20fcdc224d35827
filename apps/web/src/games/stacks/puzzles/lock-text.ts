import { text } from './text';
import type { Lock } from './unlocking';

export function lockText({ previous, toSolve }: Lock): string {
  return text.value.locked(toSolve, text.value.chapters[previous.idea].name);
}
