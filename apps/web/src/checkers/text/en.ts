import { plural } from '../../i18n/format';

const inJumps = (jumps: number): string =>
  jumps > 0 ? plural(jumps, ' in # jump', ' in # jumps') : '';

export default {
  board: 'Board',
  hole: (row: number, hole: number) => `Row ${row}, hole ${hole}`,
  empty: 'empty',
  canMove: 'can move',
  destinationOf: (colour: string) => `destination of ${colour}`,
  moveHere: (jumps: number) => `move here${inJumps(jumps)}`,
  forward: (steps: number) => plural(steps, '# step forward', '# steps forward'),
  backward: (steps: number) => plural(steps, '# step back', '# steps back'),
  sideways: 'sideways',
  picked: (holes: number) =>
    `Picked. ${plural(holes, '# hole is', '# holes are')} marked. Escape lets go.`,
  letGo: 'Let go.',

  moved: (colour: string, from: string, to: string, jumps: number) =>
    `${colour} moved from ${from} to ${to}${inJumps(jumps)}.`,
  skip: (colour: string) => `${colour} has no move and is skipped.`,
  finish: (colour: string) => `${colour} has finished.`,
  blocked: (colour: string) => `${colour} is blocked for good.`,
  resigned: (colour: string) => `${colour} resigned.`,
  takenOver: 'The computer takes over their pieces.',
  end: 'The game is over.',
  undone: 'Move taken back.',

  you: 'You',
  computer: 'Computer',
  person: 'Person',
  home: (count: number) => `${count} of 10 home`,
  yourTurn: 'Your turn',
  turnOf: (colour: string) => `${colour} to move`,
  thinking: (colour: string) => `${colour} is thinking…`,
  paused: 'Paused',
  heading: {
    r: 'Destination: top',
    g: 'Destination: top right',
    y: 'Destination: bottom right',
    b: 'Destination: bottom',
    o: 'Destination: bottom left',
    p: 'Destination: top left',
  },
  moves: 'Moves',
  noMoves: 'Pick a piece, then a marked hole.',
  privacy: 'Nothing about this game leaves your device.',
  pause: 'Pause',
  resume: 'Resume',
  hint: (from: string, to: string, jumps: number) =>
    `Hint: from ${from} to ${to}${inJumps(jumps)}.`,

  newGame: 'New game',
  players: 'Players',
  people: 'People at this screen',
  watch: 'Watch',
  seats: 'Touch a seat to switch who plays it',
  level: 'Computer’s level',
  start: 'Start',
  startOver: 'Start over',
  startOverWarning: 'The game under way will end.',
  resign: 'Resign',
  resignWarning: (colour: string) => `${colour} will be placed last.`,

  youWin: 'You win!',
  wins: (colour: string) => `${colour} wins`,
  results: 'Results',
  moveCount: (count: number) => plural(count, '# move', '# moves'),
  hasResigned: 'Resigned',
  isBlocked: 'Blocked for good',
  rematch: 'Rematch',
  playOn: 'Play on',
  review: 'Review',
  share: 'Share',
  stepUp: 'Three wins in a row. Ready for more?',
  stepDown: 'Three tough games in a row. Ease off a little?',
  tryLevel: (level: string) => `Try ${level}`,
};
