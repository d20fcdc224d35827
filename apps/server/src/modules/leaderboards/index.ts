export { isRanked, type Score } from './boards';
export { changeOf, publishChanges, publishNewBoards } from './changes';
export { leaderboardHandlers } from './handlers';
export { raiseStandings, readStandings, rebuildStandings } from './stored-standings';
