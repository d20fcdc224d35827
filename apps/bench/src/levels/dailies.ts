import { addDays } from '@sixfold/api';
import { range } from '@sixfold/engine';
import { dailyOf, isBoardFull, startGame } from '@sixfold/engine/stacks';
import { playOn } from '@sixfold/players/stacks';
import { mapWithProgress, mean, percent, quantile, shareOf } from './sample';

const FIRST_DATE = '2027-01-01';
const DAYS = 365;
const GAMES = 50;
const EARLY_STACKS = 10;

interface DayFigures {
  readonly kind: string;
  readonly overEarly: number;
  readonly boardFull: number;
  readonly points: number;
}

function measureDay(date: string): DayFigures {
  const start = startGame({ mode: 'daily', date });
  const ends = range(GAMES).map((seed) => playOn(start, { player: 'casual', seed }).state);
  const { board, colours, rocks } = dailyOf(date).formula;
  return {
    kind: `${board}, ${colours} colours, ${rocks} rocks`,
    overEarly: shareOf(ends, (end) => end.placed <= EARLY_STACKS),
    boardFull: shareOf(ends, isBoardFull),
    points: quantile(
      ends.map((end) => end.points),
      0.5,
    ),
  };
}

export function reportDailies(): void {
  const days = mapWithProgress('Dailies', range(DAYS), (day) =>
    measureDay(addDays(FIRST_DATE, day)),
  );
  const kinds = [...new Set(days.map((day) => day.kind))].sort();
  const rows = kinds.map((kind) => {
    const ofKind = days.filter((day) => day.kind === kind);
    const row = {
      days: ofKind.length,
      'over in ten stacks, worst day': percent(Math.max(...ofKind.map((day) => day.overEarly))),
      'board fills': percent(mean(ofKind.map((day) => day.boardFull))),
      'median points': quantile(
        ofKind.map((day) => day.points),
        0.5,
      ),
    };
    return [kind, row] as const;
  });
  console.log(`The casual player, ${GAMES} games on each of ${DAYS} days from ${FIRST_DATE}:`);
  console.table(Object.fromEntries(rows));
}
