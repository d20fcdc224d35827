export { type Change, publishChanges, publishNewBoards } from './changes';
export { leaderboardHandlers } from './handlers';
export { isLate, isStillNeeded, placed, whyUnranked } from './placing';
export { settleStandings } from './settle';
export { replaceStandings } from './stored-standings';
