export type { Definition, Kind, Step } from './game/definition';
export { highest, type Records } from './game/records';
export { parseRun, replay, replaySteps } from './game/replay';
export { appendAction, continues, gameText, type Run, splitActions, startAlike } from './game/run';
export { centredGrid, DIRECTIONS, distance, type Grid, type Place } from './hex/grid';
export { hasTooManyValues, MOST_JSON_VALUES } from './json-size';
export { at, bestBy, range, sum } from './list';
export { type Random, seededRandom } from './random';
export { needsNewerVersion, quote, RuleError } from './rule-error';
