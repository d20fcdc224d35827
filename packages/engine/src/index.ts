export { centredGrid, DIRECTIONS, distance, type Grid, type Place } from './hex/grid';
export { at, bestBy, range, sum } from './list';
export { type Random, seededRandom } from './random';
export { quote, RuleError } from './rule-error';
