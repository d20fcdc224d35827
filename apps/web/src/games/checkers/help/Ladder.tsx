import { at } from '@sixfold/engine';
import {
  findMove,
  type Move,
  parseMove,
  playMove,
  type Position,
  startPosition,
} from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../../platform/ui/Button';
import { announce } from '../../../platform/ui/LiveRegion';
import { Board } from '../board/Board';
import { eventInWords } from '../words';
import { helpText } from './text';

const EXAMPLE = ['14.1-13.6', '16.1-12.6', '15.1-11.5'];

interface Rung {
  readonly position: Position;
  /** The one move that may be played, or none at the top. */
  readonly moves: readonly Move[];
}

/** Blue stays at home, so that there is nothing to watch but the ladder. */
function rungsFrom(position: Position, [name, ...rest]: readonly string[]): Rung[] {
  if (name === undefined) return [{ position, moves: [] }];
  const move = findMove(position, parseMove(name));
  const { pieces } = playMove(position, move).position;
  return [{ position, moves: [move] }, ...rungsFrom({ ...position, pieces }, rest)];
}

const RUNGS = rungsFrom(startPosition(2), EXAMPLE);

export function Ladder(): VNode {
  const [step, setStep] = useState(0);
  const { title, captions, next, again } = helpText.value.ladder;
  const { position, moves } = at(RUNGS, step);
  const [move] = moves;
  const played = RUNGS[step - 1]?.moves[0];

  function advance(): void {
    const nextStep = (step + 1) % RUNGS.length;
    if (move) announce(eventInWords({ type: 'move', colour: 'r', ...move }));
    announce(at(captions, nextStep));
    setStep(nextStep);
  }

  return (
    <section class="checkers-ladder column">
      <h2>{title}</h2>
      <Board position={position} moves={moves} onMove={advance} arriving={played} advice={move} />
      <p>{captions[step]}</p>
      <Button look="primary" icon={move ? 'play' : 'restart'} onClick={advance}>
        {move ? next : again}
      </Button>
    </section>
  );
}
