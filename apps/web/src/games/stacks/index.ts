export { StillBoard } from './board/StillBoard';
