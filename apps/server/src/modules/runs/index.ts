export { refuseNewerRules, type RunServices } from './accept';
export type { Submission } from './filing';
export { runHandlers } from './handlers';
export { judge, outcomesAt } from './judge';
export { recordRuns } from './record';
export { createReplayer, type Replayer } from './replayer';
