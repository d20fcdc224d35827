import { expect, it } from 'vitest';
import { refusalOf } from '../testing/refusals';
import { formatPosition, parseMove, parsePosition } from './notation';
import { playMove } from './play';
import { startPosition } from './position';

const START = formatPosition(startPosition(2));

function eventsAfter(position, move) {
  const { events } = playMove(parsePosition(position), parseMove(move));
  return events.map(({ type, colour }) => (colour ? `${type} ${colour}` : type));
}

it('says that a colour with no move is skipped', () => {
  const redWalledIn =
    './../.../..../yyyy.....ooo./y........o../.........../........../........./........../.........../...yyyyyo.../....ooooo..../rrrr/rrr/rr/r o - -';
  expect(eventsAfter(redWalledIn, '6.10-7.9')).toEqual(['move o', 'skip r']);
});

it('says who finishes when an owner steps back into the last empty hole', () => {
  const oneHoleLeft =
    'r/rr/rrr/rrr./........b..../............/.........../....r...../........./........../.........../............/............./bbbb/bbb/bb/. b - -';
  expect(eventsAfter(oneHoleLeft, '5.9-4.4')).toEqual(['move b', 'finish r', 'end']);
});

it('says who is blocked for good by a finish', () => {
  const redBehindBlue =
    'r/rr/.r./.r../....or..r..../...g...r..../..rg......./.go......./........./o.....b.o./oog...o..../gog..og...../go.g.g.b...../bbb./bbb/bb/r b o -';
  expect(eventsAfter(redBehindBlue, '13.8-14.4')).toEqual([
    'move b',
    'finish b',
    'blocked r',
    'end',
  ]);
});

const besidePoints =
  'b/bb/bbb/bbb./............./............/.........../.r......b./........./........../.........../............/............./rrr./rrr/rr/r r - -';
const oneHome =
  'b/bb/bbb/bbbr/............./............/.........../........b./........./........../.........../............/............./rrr./rrr/rr/r r - -';

it.each([
  [START, '4.1-5.5', 'r is to move and has no piece on 4.1'],
  [START, '15.1-14.1', '14.1 is not empty'],
  [START, '14.1-9.5', 'no step or chain of jumps leads from 14.1 to 9.5'],
  [besidePoints, '8.2-8.1', 'a move ends only in the middle'],
  [oneHome, '4.4-5.8', 'a piece in its destination stays there'],
])('names the rule that a move breaks: %#', (position, move, rule) => {
  expect(refusalOf(() => eventsAfter(position, move))).toEqual({
    code: 'illegal-move',
    message: expect.stringContaining(rule),
  });
});
