import { at } from '@sixfold/engine';
import { LEVELS } from '@sixfold/engine/checkers';
import { repeat } from '../shared/progress';
import type { Finding } from '../shared/report';
import { formatProportion, proportion } from '../shared/statistics';
import { baselineMove } from './baseline';
import { comesFirst } from './game';
import { computer, greedy, shuffler } from './players';

const DUEL_MS = 150;
const CROWD_MS = 60;
const FRONT_ROW = 4;

function winRate(
  measure: string,
  { games, least }: { games: number; least: number },
  wins: (game: number) => boolean,
): Finding {
  const rate = proportion(repeat(measure, games, wins).filter(Boolean).length, games);
  const found = `${formatProportion(rate)} of ${games}`;
  return { measure, found, target: `${100 * least}%`, met: rate.value >= least };
}

export function againstBaseline(games: number): Finding[] {
  return [
    winRate(`expert at ${DUEL_MS} ms against the baseline`, { games, least: 0.8 }, (game) =>
      comesFirst(computer('expert', DUEL_MS), baselineMove, { seats: 2, game }),
    ),
  ];
}

export function againstLevelBelow(games: number): Finding[] {
  return LEVELS.slice(1).map((level, index) => {
    const below = at(LEVELS, index);
    return winRate(`${level} against ${below}`, { games, least: 0.7 }, (game) =>
      comesFirst(computer(level, DUEL_MS), computer(below, DUEL_MS), { seats: 2, game }),
    );
  });
}

export function amongGreedyPlayers(games: number): Finding[] {
  return [3, 4, 6].map((seats) =>
    winRate(`expert at ${CROWD_MS} ms, greedy table of ${seats}`, { games, least: 0.85 }, (game) =>
      comesFirst(computer('expert', CROWD_MS), greedy, { seats, game }),
    ),
  );
}

export function againstShuffler(games: number): Finding[] {
  return LEVELS.map((level) =>
    winRate(`${level} against a shuffler`, { games, least: 1 }, (game) => {
      const person = shuffler(Math.floor(game / 2) % FRONT_ROW);
      return comesFirst(computer(level, CROWD_MS), person, { seats: 2, game, openingRounds: 0 });
    }),
  );
}
