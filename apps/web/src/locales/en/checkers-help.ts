export default {
  title: 'How to play',
  rules: {
    title: 'The rules',
    lines: [
      'Race your ten pieces into the opposite point, your destination. Red starts; turns go clockwise.',
      'Move one piece: a step to an empty neighbour, or a chain of jumps. A jump goes straight over one neighbouring piece, of any colour, to the empty hole behind. Stop after any jump. Nothing is captured.',
      'A chain may pass through any point, but a move ends only in the middle, your own point or your destination. A piece in its destination stays inside it.',
      'A colour with no move is skipped.',
      'The first to fill their destination wins. With three or more, the others may play on; finished pieces stay frozen and can still be jumped.',
    ],
  },
  blocking: {
    title: 'The rule against blocking',
    lines: [
      'Staying at home stops nobody: pieces left in their starting point count for the colour heading there. You finish when your destination is full of your pieces and its owner’s, at least one being yours.',
      'A colour that frozen pieces keep from ever finishing is blocked for good, and placed last.',
    ],
  },
  ladder: {
    title: 'Climb a ladder',
    captions: [
      'Play the move shown; Blue waits. A small step sets the first rung.',
      'Now the piece from row 16 jumps twice, and gains four rows.',
      'That piece is a new rung: the next one gains four rows too.',
      'Nine rows in three moves, where steps would gain three.',
    ],
    next: 'Next move',
    again: 'Start again',
  },
  tips: {
    title: 'Tips',
    lines: [
      'Build ladders: pieces in a line, one hole apart. Your opponents can climb them too.',
      'Leave no piece behind: with nothing to jump, a straggler walks all the way.',
      'Keep to the middle, and fill your destination from the back.',
    ],
  },
  keys: {
    title: 'Touch and keys',
    lines: [
      'Touch a piece and then a marked hole, or drag it there.',
      'Tab goes through the pieces that can move, and Enter picks one.',
      'Tab then goes through its marked holes. Enter moves; Esc lets go.',
      'The arrow keys explore the whole board.',
    ],
  },
  undo: {
    title: 'Undo',
    lines: [
      'With one person at the screen, Undo takes back your last move and the computer’s replies, up to 60 moves back. With two or more people there is no Undo.',
    ],
  },
  origin: {
    title: 'Where it comes from',
    lines: [
      'Not from China. It appeared in Germany in the 1890s as Stern-Halma, a variant of Halma on a star. The “Chinese” name came later, in the United States.',
    ],
  },
};
