import './review.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { Button } from '../../platform/ui/Button';
import { useOccupation } from '../../platform/ui/occupation';
import { reviewText } from './text';

interface ReplayControlsProps {
  /** How many actions have been played, from 0 to `last`. */
  step: number;
  last: number;
  onStep: (step: number) => void;
  /** While watching, how long the step now showing stays before the next. */
  pauseMs: number;
  autoplay?: boolean;
}

/** Watches, steps and scrubs through a run of either game. */
export function ReplayControls(props: ReplayControlsProps): VNode {
  const { step, last, onStep, pauseMs, autoplay = false } = props;
  const text = reviewText.value;
  // Watching goes on only from a step that it reached itself, so any other jump pauses it.
  const [watchedStep, setWatchedStep] = useState(autoplay ? step : undefined);
  const watching = watchedStep === step && step < last;
  useOccupation('watching', watching, step);

  function watchFrom(next: number): void {
    setWatchedStep(next);
    if (next !== step) onStep(next);
  }

  function goTo(next: number): void {
    setWatchedStep(undefined);
    if (next !== step) onStep(next);
  }

  // A plain effect is cleared a frame late, by when its timer could have undone a jump.
  useLayoutEffect(() => {
    if (!watching) {
      setWatchedStep(undefined);
      return;
    }
    const timer = setTimeout(() => watchFrom(step + 1), pauseMs);
    return () => clearTimeout(timer);
  }, [watching, step]);

  return (
    <div class="replay-controls" role="group" aria-label={text.replay}>
      <input
        type="range"
        min={0}
        max={last}
        value={step}
        aria-label={text.position}
        aria-valuetext={text.stepOf(step, last)}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <span class="figure small soft" aria-hidden="true">
        {text.stepOf(step, last)}
      </span>
      <div>
        <Button icon="first" label={text.first} disabled={step === 0} onClick={() => goTo(0)} />
        <Button
          icon="back"
          label={text.previous}
          disabled={step === 0}
          onClick={() => goTo(step - 1)}
        />
        <Button
          look="primary"
          icon={watching ? 'pause' : 'play'}
          label={watching ? text.pause : text.watch}
          onClick={() => (watching ? goTo(step) : watchFrom(step === last ? 0 : step + 1))}
        />
        <Button
          icon="next"
          label={text.next}
          disabled={step === last}
          onClick={() => goTo(step + 1)}
        />
        <Button icon="last" label={text.last} disabled={step === last} onClick={() => goTo(last)} />
      </div>
    </div>
  );
}
