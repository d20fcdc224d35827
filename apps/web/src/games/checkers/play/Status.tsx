import { type Colour, COLOURS, type Match, solePerson } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { Icon } from '../../../platform/ui/Icon';
import { colourInWords, type SeatNames } from '../../shared/checkers-seats';
import { Named } from '../../shared/Named';
import { pointOnScreen } from '../board/turning';
import { bottomOf, matchOf, type Steps } from '../steps';
import { text } from '../text';
import { isPersonsTurn } from './use-computer';
import { stepNumberInWords } from './use-look-back';

export function winnerInWords({ run }: Match, winner: Colour, name: string | undefined): string {
  if (name === undefined && winner === solePerson(run.game)) return text.value.youWin;
  return text.value.wins(name ?? colourInWords(winner));
}

/** For the turn of a person. */
export function turnInWords({ run }: Match, turn: Colour, name: string | undefined): string {
  if (name !== undefined) return text.value.turnOfNamed(name);
  return solePerson(run.game) ? text.value.yourTurn : text.value.turnOf(colourInWords(turn));
}

interface StatusProps {
  steps: Steps;
  names: SeatNames;
  winner: Colour | undefined;
  paused: boolean;
  lookingAt: number | undefined;
}

/** Whose turn it is and which way they are going, or who has won, or which move is looked back at. */
export function Status({ steps, names, winner, paused, lookingAt }: StatusProps): VNode {
  const match = matchOf(steps);
  const { turn } = match.position;
  const words = text.value;

  if (lookingAt !== undefined) {
    return (
      <p class="checkers-status">
        <b>{words.lookingBack}</b>{' '}
        <span class="soft small">{stepNumberInWords(lookingAt, steps)}</span>
      </p>
    );
  }
  if (winner || !turn) {
    return (
      <p class="checkers-status">
        <b>
          {winner && (
            <Named name={names[winner]} say={(name) => winnerInWords(match, winner, name)} />
          )}
        </b>
      </p>
    );
  }

  const waiting = paused ? words.paused : words.thinking(colourInWords(turn));
  const point = pointOnScreen(turn, bottomOf(match));
  return (
    <p class="checkers-status">
      <b>
        {isPersonsTurn(match) ? (
          <Named name={names[turn]} say={(name) => turnInWords(match, turn, name)} />
        ) : (
          waiting
        )}
      </b>{' '}
      <span class="soft small" style={{ '--sixths': COLOURS.indexOf(point) }}>
        <Icon name="up" />
        {words.heading[point]}
      </span>
    </p>
  );
}
