import { RuleError } from '../rule-error';
import { destinationOf, holeName } from './board';
import { clockwiseFrom, type Colour } from './colours';
import { firstBlockedForGood, hasFinished } from './finishing';
import { canMove, mayEnd, type Move, type MoveEnds, reachFrom } from './moves';
import { moveName } from './notation';
import { coloursInPlay, type Position } from './position';

/** What happened, in order, for a screen to play back. */
export type CheckersEvent =
  | ({ readonly type: 'move'; readonly colour: Colour } & Move)
  | { readonly type: 'skip' | 'finish' | 'blocked'; readonly colour: Colour }
  | { readonly type: 'resign'; readonly colour: Colour; readonly takenOver: boolean }
  | { readonly type: 'end' };

export interface Outcome {
  readonly position: Position;
  readonly events: readonly CheckersEvent[];
}

/** The legal move with these ends. If there is none, the error says which rule is in the way. */
export function findMove(position: Position, ends: MoveEnds): Move {
  const { pieces, turn } = position;
  const refusal = (reason: string): RuleError =>
    new RuleError('illegal-move', `${moveName(ends)} is illegal: ${reason}.`);
  const [from, to] = [holeName(ends.from), holeName(ends.to)];

  if (!turn) throw gameOver();
  if (pieces[ends.from] !== turn) throw refusal(`${turn} is to move and has no piece on ${from}`);
  if (pieces[ends.to]) throw refusal(`${to} is not empty`);
  const move = reachFrom(pieces, ends.from).find((reach) => reach.to === ends.to);
  if (!move) throw refusal(`no step or chain of jumps leads from ${from} to ${to}`);
  if (mayEnd(turn, move)) return move;
  throw refusal(
    destinationOf(turn).includes(move.from)
      ? 'a piece in its destination stays there'
      : "a move ends only in the middle, the mover's starting point or its destination",
  );
}

export function gameOver(): RuleError {
  return new RuleError('game-over', 'The game is over.');
}

function isContested(position: Position): boolean {
  return coloursInPlay(position).length > 1;
}

function freezeBlocked(position: Position, events: CheckersEvent[]): Position {
  const colour = isContested(position) && firstBlockedForGood(position);
  if (!colour) return position;
  events.push({ type: 'blocked', colour });
  return freezeBlocked({ ...position, out: [...position.out, colour] }, events);
}

/** Every colour is checked, since an owner's move can finish the colour heading there. */
function freezeFinished(position: Position, mover: Colour, events: CheckersEvent[]): Position {
  const inPlay = coloursInPlay(position);
  const colour = clockwiseFrom(mover).find(
    (candidate) => inPlay.includes(candidate) && hasFinished(position, candidate),
  );
  if (!colour || inPlay.length < 2) return position;
  events.push({ type: 'finish', colour });
  const finished = [...position.finished, colour];
  return freezeFinished(freezeBlocked({ ...position, finished }, events), mover, events);
}

function passTurn(position: Position, mover: Colour, events: CheckersEvent[]): Position {
  const inPlay = coloursInPlay(position);
  const queue = [...clockwiseFrom(mover).slice(1), mover].filter((next) => inPlay.includes(next));
  const turn = inPlay.length > 1 && queue.find((colour) => canMove(position, colour));
  if (!turn) {
    events.push({ type: 'end' });
    return { ...position, turn: null };
  }
  for (const colour of queue.slice(0, queue.indexOf(turn))) events.push({ type: 'skip', colour });
  return { ...position, turn };
}

export function playMove(position: Position, ends: MoveEnds): Outcome {
  const colour = position.turn;
  if (!colour) throw gameOver();
  const move = findMove(position, ends);
  const events: CheckersEvent[] = [{ type: 'move', colour, ...move }];

  const pieces = [...position.pieces];
  pieces[move.from] = null;
  pieces[move.to] = colour;
  const settled = freezeFinished({ ...position, pieces }, colour, events);
  return { position: passTurn(settled, colour, events), events };
}
