import type { Pose } from './renderer';
import { SPRITE } from './sprite';

export interface Area {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

/** Room for a piece that is stretched or turned, and for rounding to whole pixels. */
function areaOf({ x, y, shape }: Pose): Area {
  const margin = shape ? 32 : 5;
  const [left, top] = [x + SPRITE.left, y + SPRITE.top];
  return {
    left: left - margin,
    top: top - margin,
    right: left + SPRITE.width + margin,
    bottom: top + SPRITE.height + margin,
  };
}

export function touches(pose: Pose, area: Area): boolean {
  const { left, top, right, bottom } = areaOf(pose);
  return left < area.right && right > area.left && top < area.bottom && bottom > area.top;
}

function isSame(one: Pose, other: Pose): boolean {
  const fields = ['key', 'x', 'y', 'content', 'marking', 'shape', 'opacity'] as const;
  return fields.every((field) => one[field] === other[field]);
}

/** All that needs drawing again between two frames, since most of a board stands still. */
export function areaChanged(before: readonly Pose[], after: readonly Pose[]): Area | undefined {
  const onlyIn = (poses: readonly Pose[], others: readonly Pose[]): Pose[] =>
    poses.filter((pose) => !others.some((other) => pose.x === other.x && isSame(pose, other)));
  const areas = [...onlyIn(before, after), ...onlyIn(after, before)].map(areaOf);
  if (areas.length === 0) return undefined;
  return {
    left: Math.min(...areas.map(({ left }) => left)),
    top: Math.min(...areas.map(({ top }) => top)),
    right: Math.max(...areas.map(({ right }) => right)),
    bottom: Math.max(...areas.map(({ bottom }) => bottom)),
  };
}
