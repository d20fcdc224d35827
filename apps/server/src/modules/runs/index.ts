export { refuseNewerRules, type RunServices } from './accept';
export { barRuns } from './bars';
export type { Submission } from './filing';
export { runHandlers } from './handlers';
export { judge, outcomesAt } from './judge';
export { surveyLoss } from './lost-runs';
export { recordRuns } from './record';
export { createReplayer, type Replayer } from './replayer';
export { reworkRuns } from './rework';
