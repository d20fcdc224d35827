// The computer's parts, for the benchmarks that measure and tune it.
export { moveInStyle } from './best-move';
export {
  endOf,
  gainOf,
  hasFinished,
  makeMove,
  type PackedMove,
  type SearchBoard,
  searchBoard,
  startOf,
  unmakeMove,
} from './search/board';
export type { Weights } from './search/evaluation';
export { type Side, sideOf, tableOf } from './search/geometry';
export { generateMoves, MOST_MOVES, NOT_BACKWARD } from './search/moves';
export { type Phase, type Style, STYLES } from './styles';
