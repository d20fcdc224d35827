import { bestMove } from '@sixfold/players/checkers';
import type { Finding } from '../shared/report';
import { APP_MS } from './alone';
import { playGame } from './game';
import { greedy, type Player } from './players';

const MOST_MEGABYTES = 64;

const now = (): number => performance.now();

/** Memory is what the process grows by, garbage included, so this has to be its first search. */
export function limits(): Finding[] {
  const bytesBefore = process.memoryUsage.rss();
  let longestMs = 0;
  let megabytes = 0;
  const watched: Player = (position) => {
    const started = now();
    const move = bestMove(position, { level: 'expert', ms: APP_MS, seed: 1, now });
    longestMs = Math.max(longestMs, now() - started);
    megabytes = Math.max(megabytes, (process.memoryUsage.rss() - bytesBefore) / 1e6);
    return move;
  };
  playGame([watched, greedy], 'limits');
  playGame([watched, greedy, greedy], 'limits');

  return [
    {
      measure: `longest move, of ${APP_MS} ms allowed`,
      found: `${(longestMs / APP_MS).toFixed(2)} times`,
      target: '1 time',
      met: longestMs <= APP_MS,
    },
    {
      measure: 'memory taken by two games',
      found: `${Math.round(megabytes)} MB`,
      target: `${MOST_MEGABYTES} MB`,
      met: megabytes <= MOST_MEGABYTES,
    },
  ];
}
