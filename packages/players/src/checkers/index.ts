export { bestMove, type Thinking } from './best-move';
export { hint, type MissedLadder, missedLadders, raceGraph, type RaceLine } from './coach';
export { perft } from './perft';
export type { Plans } from './search/race';
