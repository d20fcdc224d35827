/** Named numbers of which only the highest is kept, such as a best score or a level's stars. */
export type Records = Readonly<Record<string, number>>;

/** Only ever takes a maximum, so neither the order of the games nor a repeat changes the answer. */
export function highest(all: readonly Records[]): Records {
  const best: Record<string, number> = {};
  for (const [name, value] of all.flatMap((records) => Object.entries(records))) {
    if (Number.isFinite(value)) best[name] = Math.max(value, best[name] ?? value);
  }
  return best;
}
