import type { Lock } from './unlocking';
import { text } from './text';

export function lockText({ previous, toSolve }: Lock): string {
  return text.value.locked(toSolve, text.value.chapters[previous.idea].name);
}
