import '@sixfold/server/replay-worker';
