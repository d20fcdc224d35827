export { bestMove, type Thinking } from './best-move';
export { perft } from './perft';
