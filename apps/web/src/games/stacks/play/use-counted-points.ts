import { computed, effect, type ReadonlySignal, useSignal } from '@preact/signals';
import { range } from '@sixfold/engine';
import { useLayoutEffect } from 'preact/hooks';
import { fewerEffects } from '../../../platform/browser/preferences';
import type { Playback } from '../playback/playback';
import { TO_SCORE } from '../playback/to-score';

const STEPS = 5;

/** The score as it is shown, which counts up as the collected tokens reach it. */
export function useCountedPoints({ scene, bursts }: Playback): ReadonlySignal<number> {
  const shown = useSignal(scene.peek().points);

  useLayoutEffect(() => {
    const points = computed(() => scene.value.points);
    let timers: ReturnType<typeof setTimeout>[] = [];
    let before = shown.peek();

    function stopCounting(): void {
      timers.forEach(clearTimeout);
      timers = [];
    }

    function countUp(from: number, to: number): void {
      for (const step of range(STEPS)) {
        const reached = Math.round(from + ((to - from) * (step + 1)) / STEPS);
        const ms = TO_SCORE.firstMs + (TO_SCORE.streamMs * step) / STEPS;
        timers.push(setTimeout(() => (shown.value = Math.max(shown.peek(), reached)), ms));
      }
    }

    const stop = effect(() => {
      const tokensFly =
        !fewerEffects.peek() && bursts.peek().some(({ kind }) => kind === 'collect');
      if (tokensFly && points.value > before) {
        countUp(before, points.value);
      } else {
        stopCounting();
        shown.value = points.value;
      }
      before = points.value;
    });
    return () => {
      stop();
      stopCounting();
    };
  }, [scene]);
  return shown;
}
