/** Calls back when the app returns to the front or the network does. Returns the way to stop. */
export function onReturn(listener: () => void): () => void {
  function hear(): void {
    if (!document.hidden) listener();
  }
  addEventListener('online', listener);
  document.addEventListener('visibilitychange', hear);
  return () => {
    removeEventListener('online', listener);
    document.removeEventListener('visibilitychange', hear);
  };
}
