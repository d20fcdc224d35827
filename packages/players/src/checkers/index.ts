export { bestMove, type Thinking } from './best-move';
