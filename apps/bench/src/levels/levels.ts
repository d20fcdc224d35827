import { writeFileSync } from 'node:fs';
import { range } from '@sixfold/engine';
import { drawCurve } from './curve';
import { type Effort, type LevelFigures, measureLevel } from './measure-level';
import { mapWithProgress, mean, minutes, percent } from './sample';

const BANDS = [
  [1, 5],
  [6, 20],
  [21, 40],
  [41, 60],
  [61, 80],
  [81, 99],
  [100, 200],
  [201, 899],
  [900, 1000],
  [1, 1000],
] as const;

const FAR_LEVEL = 1_000_000;

function span(numbers: readonly number[], format: (value: number) => string): string {
  return `${format(Math.min(...numbers))} to ${format(Math.max(...numbers))}`;
}

function rowOf(levels: readonly LevelFigures[]): Record<string, string> {
  const casualWins = levels.map((level) => level.casualWins);
  return {
    'casual wins': percent(mean(casualWins)),
    'by level': span(casualWins, percent),
    minutes: span(
      levels.map((level) => level.casualStacks),
      minutes,
    ),
    'best wins': percent(mean(levels.map((level) => level.bestWins))),
    'worst level': percent(Math.min(...levels.map((level) => level.bestWinsLookedAt))),
    'three stars': percent(mean(levels.map((level) => level.bestThreeStars))),
  };
}

export function reportLevels(last: number, effort: Effort, curveFile: string): void {
  const levels = mapWithProgress('Levels', range(last), (index) => measureLevel(index + 1, effort));
  const far = measureLevel(FAR_LEVEL, effort);
  const bands = BANDS.filter(([first]) => first <= last).map(
    ([first, end]) =>
      [`${first} to ${Math.min(end, last)}`, rowOf(levels.slice(first - 1, end))] as const,
  );
  console.table({ ...Object.fromEntries(bands), [`level ${FAR_LEVEL}`]: rowOf([far]) });

  const unreached = [...levels, far].filter((level) => !level.reachedThreeStars);
  const list = unreached.map(({ level }) => level).join(', ') || 'none';
  console.log(`Levels on which the best player never had three stars: ${list}`);

  writeFileSync(curveFile, drawCurve(levels));
  console.log(`The curve is in ${curveFile}`);
}
