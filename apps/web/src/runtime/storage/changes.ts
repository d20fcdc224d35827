/** `slot`: a game in progress changed. `history`: a game was finished, checkpointed or added. */
export type Change = 'slot' | 'history';
type Listener = (change: Change) => void;

const listeners = new Set<Listener>();
const channel = new BroadcastChannel('sixfold-storage');

function notify(change: Change, except?: Listener): void {
  for (const listener of listeners) {
    if (listener !== except) listener(change);
  }
}

channel.onmessage = ({ data }: MessageEvent<Change>) => notify(data);

/** Hears of committed changes made in any tab. Returns the way to stop. */
export function onChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** For a tab that has been out of touch, and may have missed any. */
export function hearAnyChange(): void {
  notify('slot');
  notify('history');
}

export function announceChange(change: Change, except?: Listener): void {
  notify(change, except);
  channel.postMessage(change);
}
