import type { State } from '@sixfold/engine/stacks';
import { PLAYER_NAMES } from '@sixfold/players/stacks';
import { mapWithProgress, minutes, playMode, quantile } from './sample';

/** The best player seldom loses Endless, so its games are few and cut short. */
const SAMPLES = [
  { mode: 'counted', games: 100 },
  { mode: 'chrono', games: 30 },
  { mode: 'survival', games: 30 },
  { mode: 'endless', games: 10 },
] as const;
const MOST_STACKS = 1000;

const medianPoints = (ends: readonly State[]): number =>
  quantile(
    ends.map((end) => end.points),
    0.5,
  );

export function reportModes(): void {
  const rows = mapWithProgress('Modes', SAMPLES, ({ mode, games }) => {
    const ends = PLAYER_NAMES.map((player) => ({
      player,
      states: playMode(mode, player, games, MOST_STACKS),
    }));
    const [casualPoints = NaN] = ends.map(({ states }) => medianPoints(states));

    return ends.map(({ player, states }) => {
      const lengths = states.map((end) => end.placed);
      const row = {
        games,
        ended: states.filter((end) => end.status !== 'playing').length,
        'median points': medianPoints(states),
        'times casual': (medianPoints(states) / casualPoints).toFixed(2),
        'median stacks': quantile(lengths, 0.5),
        minutes: minutes(quantile(lengths, 0.5)),
        'most stacks': Math.max(...lengths),
      };
      return [`${mode}, ${player}`, row] as const;
    });
  });
  console.table(Object.fromEntries(rows.flat()));
}
