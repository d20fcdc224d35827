import type { RankedMode } from './boards';

/** What progress needs to know of one replayed run. */
export interface RunResult {
  readonly game:
    | { readonly mode: 'level'; readonly level: number }
    | { readonly mode: 'puzzle'; readonly puzzle: number }
    | { readonly mode: RankedMode };
  readonly points: number;
  readonly combo: number;
  readonly stars: number;
  readonly tools: boolean;
}

/** The best points and the best combo, which may come from different runs. */
export interface Best {
  points: number;
  combo: number;
}

export interface Progress {
  /** The level after the highest one won. */
  unlockedLevel: number;
  /** The most stars earned, by level or puzzle number. Those never won are left out. */
  stars: { levels: Record<string, number>; puzzles: Record<string, number> };
  records: Partial<Record<RankedMode, { with?: Best; without?: Best }>>;
}

function keepMostStars(stars: Record<string, number>, number: number, earned: number): void {
  if (earned > (stars[number] ?? 0)) stars[number] = earned;
}

/** Only ever takes a maximum, so neither the order of the runs nor a repeat changes the answer. */
export function progressOf(results: Iterable<RunResult>): Progress {
  const progress: Progress = { unlockedLevel: 1, stars: { levels: {}, puzzles: {} }, records: {} };

  for (const { game, points, combo, stars, tools } of results) {
    if (game.mode === 'level') {
      keepMostStars(progress.stars.levels, game.level, stars);
      if (stars > 0) progress.unlockedLevel = Math.max(progress.unlockedLevel, game.level + 1);
    } else if (game.mode === 'puzzle') {
      keepMostStars(progress.stars.puzzles, game.puzzle, stars);
    } else {
      const records = (progress.records[game.mode] ??= {});
      const best = (records[tools ? 'with' : 'without'] ??= { points, combo });
      best.points = Math.max(best.points, points);
      best.combo = Math.max(best.combo, combo);
    }
  }
  return progress;
}
