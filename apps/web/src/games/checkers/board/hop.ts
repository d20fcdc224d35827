import { at } from '@sixfold/engine';
import type { Colour, Move } from '@sixfold/engine/checkers';
import { paced } from '../../../platform/feedback/motion';
import { note, playTones, type Tone } from '../../../platform/feedback/sound';
import { type Spot, spotOf } from './geometry';

const HOP_MS = 230;
const LONGEST_MOVE_MS = 1100;
const JUMP_HEIGHT = 0.45;
const STEP_HEIGHT = 0.12;

/** A long ladder hops faster. */
export function moveDuration({ path }: Move): number {
  return paced(Math.min(HOP_MS * (path.length - 1), LONGEST_MOVE_MS));
}

function keyframesOf(move: Move, bottom: Colour): Keyframe[] {
  const end = spotOf(move.to, bottom);
  const height = move.jumps > 0 ? JUMP_HEIGHT : STEP_HEIGHT;

  function frame({ x, y }: Spot, lift: number): Keyframe {
    const shift = `${100 * (x - end.x)}%, ${100 * (y - end.y - lift)}%`;
    return { transform: `translate(${shift}) scale(${1 + lift})`, zIndex: 2 };
  }

  const spots = move.path.map((hole) => spotOf(hole, bottom));
  return spots.flatMap((spot, index) => {
    if (index === 0) return [frame(spot, 0)];
    const last = at(spots, index - 1);
    const arc = [0.25, 0.5, 0.75, 1];
    return arc.map((part) => {
      const over = { x: last.x + part * (spot.x - last.x), y: last.y + part * (spot.y - last.y) };
      return frame(over, 4 * part * (1 - part) * height);
    });
  });
}

/** A knock at each landing, rising as the ladder goes on. */
function knocks({ path }: Move, duration: number): Tone[] {
  const landings = duration > 0 ? path.length - 1 : 1;
  return path.slice(0, landings).map((_, index) => {
    const hertz = note(5 + index);
    const delayMs = (duration * (index + 1)) / landings;
    return { hertz, toHertz: hertz * 0.8, ms: 90, delayMs, wave: 'triangle', volume: 0.8 };
  });
}

/** Brings a marble that is already drawn at the end of its move along the path to it. */
export function hop(
  marble: Element,
  move: Move,
  { dropped, bottom }: { dropped: boolean; bottom: Colour },
): void {
  const duration = dropped ? 0 : moveDuration(move);
  if (duration > 0) marble.animate(keyframesOf(move, bottom), duration);
  playTones(...knocks(move, duration));
}
