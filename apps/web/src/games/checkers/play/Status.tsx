import { at } from '@sixfold/engine';
import { COLOURS, type Match, places, solePerson } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { Icon } from '../../../platform/ui/Icon';
import { text } from '../text';
import { colourInWords } from '../words';
import { isPersonsTurn } from './use-computer';

export function winnerInWords(match: Match): string {
  const winner = at(places(match), 0);
  if (winner === solePerson(match.run.game)) return text.value.youWin;
  return text.value.wins(colourInWords(winner));
}

export function turnInWords(match: Match): string {
  const { turn } = match.position;
  if (!turn) return winnerInWords(match);
  if (!isPersonsTurn(match)) return text.value.thinking(colourInWords(turn));
  return solePerson(match.run.game) ? text.value.yourTurn : text.value.turnOf(colourInWords(turn));
}

interface StatusProps {
  match: Match;
  decided: boolean;
  paused: boolean;
}

/** Whose turn it is and which way they are going, or who has won. */
export function Status({ match, decided, paused }: StatusProps): VNode {
  const { turn } = match.position;
  if (decided || !turn) {
    return (
      <p class="checkers-status">
        <b>{winnerInWords(match)}</b>
      </p>
    );
  }
  return (
    <p class="checkers-status">
      <b>{paused ? text.value.paused : turnInWords(match)}</b>{' '}
      <span class="soft small" style={{ '--sixths': COLOURS.indexOf(turn) }}>
        <Icon name="up" />
        {text.value.heading[turn]}
      </span>
    </p>
  );
}
