import { writeFileSync } from 'node:fs';
import { repeat } from '../shared/progress';
import { printTable, verdict } from '../shared/report';
import { mean } from '../shared/statistics';
import { drawCurve } from './curve';
import { minutes, percent } from './figures';
import { type Effort, type LevelFigures, measureLevel } from './measure-level';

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
  const ends = new Set([format(Math.min(...numbers)), format(Math.max(...numbers))]);
  return [...ends].join(' to ');
}

const HEADINGS = [
  'levels',
  'casual wins',
  'by level',
  'minutes',
  'best wins',
  'worst level',
  'three stars',
];

function rowOf(levels: readonly LevelFigures[]): string[] {
  const all = (figure: Exclude<keyof LevelFigures, 'reachedThreeStars'>): number[] =>
    levels.map((level) => level[figure]);
  return [
    span(all('level'), String),
    percent(mean(all('casualWins')).value),
    span(all('casualWins'), percent),
    span(all('casualStacks'), minutes),
    percent(mean(all('bestWins')).value),
    percent(Math.min(...all('bestWinsLookedAt'))),
    percent(mean(all('bestThreeStars')).value),
  ];
}

function isCasualOnTarget({ level, casualWins }: LevelFigures): boolean {
  if (level <= 5) return casualWins >= 0.92;
  const isLate = (level >= 100 && level <= 200) || level >= 900;
  return !isLate || (casualWins >= 0.2 && casualWins <= 0.6);
}

const TARGETS: Record<string, (level: LevelFigures) => boolean> = {
  'casual: 92% of 1 to 5; 20 to 60% of 100 to 200, and from 900': isCasualOnTarget,
  'best: wins at least half': (level) => level.bestWinsLookedAt >= 0.5,
  'best: reaches three stars': (level) => level.reachedThreeStars,
};

export function reportLevels(last: number, effort: Effort, curveFile: string): void {
  const levels = repeat('levels', last, (index) => measureLevel(index + 1, effort));
  const far = measureLevel(FAR_LEVEL, effort);
  const bands = BANDS.map(([first, end]) => levels.slice(first - 1, end));
  printTable(HEADINGS, [...bands.filter((band) => band.length > 0), [far]].map(rowOf));

  printTable(
    ['target, for each level', 'levels that miss it', ''],
    Object.entries(TARGETS).map(([target, isMet]) => {
      const missed = [...levels, far].filter((level) => !isMet(level)).map(({ level }) => level);
      return [target, missed.join(' ') || 'none', verdict(missed.length === 0)];
    }),
  );

  writeFileSync(curveFile, drawCurve(levels));
  console.log(`The curve is in ${curveFile}`);
}
