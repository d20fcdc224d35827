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

export function announceChange(change: Change, except?: Listener): void {
  notify(change, except);
  channel.postMessage(change);
}
