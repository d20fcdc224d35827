export { generateChapters, type MadeChapter } from './generator';
export { type Hint, puzzleHint } from './hint';
export { RECIPES } from './recipes';
