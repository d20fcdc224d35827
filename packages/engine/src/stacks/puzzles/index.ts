export { type Chapter, CHAPTERS, type Idea, PUZZLE_COUNT, puzzleOf } from './chapters';
export { solutionOf } from './solutions';
