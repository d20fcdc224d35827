import type { Hole, Move } from '@sixfold/engine/checkers';
import { useState } from 'preact/hooks';
import { allowSound } from '../../../platform/feedback/audio';
import { announce } from '../../../platform/ui/LiveRegion';
import { text } from '../text';

/** Which piece is in hand, and what can be done from there. Touch, mouse and keys all drive it. */
export interface Picking {
  readonly picked: Hole | undefined;
  /** The pieces that can move. */
  readonly movable: readonly Hole[];
  /** Where the picked piece can go; with none picked, the end of the advised move. */
  readonly marked: readonly Hole[];
  /** The move to point out. It gives way while another piece is in hand, whose moves could end there too. */
  readonly advice: Move | undefined;
  readonly moveTo: (hole: Hole | undefined) => Move | undefined;
  readonly pick: (hole: Hole) => void;
  readonly letGo: () => void;
  /** A tap or Enter: moves there, picks that piece, or else lets go. */
  readonly choose: (hole: Hole | undefined) => void;
}

export function usePicking(
  moves: readonly Move[],
  advice: Move | undefined,
  onMove: (move: Move) => void,
): Picking {
  // Tied to the moves and the advice that it was made under, so a change of either lets go.
  const [hand, setHand] = useState<{
    hole: Hole;
    among: readonly Move[];
    advice: Move | undefined;
  }>();
  const picked = hand?.among === moves && hand.advice === advice ? hand.hole : undefined;
  const movable = [...new Set(moves.map(({ from }) => from))];
  const movesOf = (hole: Hole | undefined): Move[] => moves.filter(({ from }) => from === hole);
  const advised = movesOf(advice?.from).filter(({ to }) => to === advice?.to);
  const offered = picked === undefined ? advised : movesOf(picked);
  const moveTo = (hole: Hole | undefined): Move | undefined =>
    offered.find(({ to }) => to === hole);

  function pick(hole: Hole): void {
    if (hole === picked) return;
    setHand({ hole, among: moves, advice });
    announce(text.value.picked(movesOf(hole).length));
  }

  function letGo(): void {
    if (picked === undefined) return;
    setHand(undefined);
    announce(text.value.letGo);
  }

  function choose(hole: Hole | undefined): void {
    allowSound();
    const move = moveTo(hole);
    if (move) {
      setHand(undefined);
      onMove(move);
    } else if (hole !== undefined && hole !== picked && movable.includes(hole)) pick(hole);
    else letGo();
  }

  const marked = offered.map(({ to }) => to);
  const givesWay = picked !== undefined && picked !== advice?.from;
  return {
    picked,
    movable,
    marked,
    advice: givesWay ? undefined : advice,
    moveTo,
    pick,
    letGo,
    choose,
  };
}
