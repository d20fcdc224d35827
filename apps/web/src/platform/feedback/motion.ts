import { animationSpeed } from '../browser/preferences';

const STRETCH = { slow: 1.6, normal: 1, fast: 0.5 };

export function motionIsReduced(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}

/** How long an animation lasts for this player: no time at all if they ask for reduced motion. */
export function paced(ms: number): number {
  return motionIsReduced() ? 0 : ms * STRETCH[animationSpeed.value];
}
