import './hud.css';
import { type ReadonlySignal, useComputed } from '@preact/signals';
import { STAR_COMBOS, stacksLeft } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { formatNumber } from '../../../platform/i18n/format';
import { announce } from '../../../platform/ui/LiveRegion';
import { text } from '../text';
import { FEW_STACKS } from '../words';
import { GoalStep } from './Goal';
import type { Play } from './play';
import { useCountedPoints } from './use-counted-points';

const ANNOUNCED_SECONDS = [30, 10];
const FEW_SECONDS = 10;

interface GaugeProps {
  label: string;
  urgent?: boolean;
  children: ComponentChildren;
}

/** One figure of the line in `<dl class="figures">`. */
export function Gauge({ label, urgent, children }: GaugeProps): VNode {
  return (
    <div class="gauge" data-urgent={urgent || undefined}>
      <dt>{label}</dt>
      <dd class="figure" translate={false}>
        {children}
      </dd>
    </div>
  );
}

function Time({ play, seconds }: { play: Play; seconds: number }): VNode {
  const gain = play.lastStep.value?.events.find((event) => event.type === 'time');
  useEffect(() => {
    if (ANNOUNCED_SECONDS.includes(seconds)) announce(text.value.timeWarning(seconds));
  }, [seconds]);
  return (
    <Gauge label={text.value.time} urgent={seconds <= FEW_SECONDS}>
      {`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}
      {gain && (
        <small key={gain} aria-hidden="true">
          +{gain.msGained / 1000}
        </small>
      )}
    </Gauge>
  );
}

/** A figure that changes in mid-cascade redraws alone. */
function Counting({
  points,
  least = 0,
}: {
  points: ReadonlySignal<number>;
  least?: number;
}): VNode {
  return <>{formatNumber(Math.max(least, points.value))}</>;
}

interface PointsStepProps {
  label: string;
  points: ReadonlySignal<number>;
  target: number;
  hasStar?: boolean;
}

function PointsStep({ label, points, target, hasStar }: PointsStepProps): VNode {
  const share = points.value / Math.max(1, target);
  return (
    <GoalStep label={label} share={share} earned={hasStar && share >= 1}>
      {formatNumber(target)}
    </GoalStep>
  );
}

/** The best combo so far, which climbs with the cascade and so gives nothing away. */
function ComboSteps({ play: { playback, session } }: { play: Play }): VNode {
  const { two, three } = STAR_COMBOS;
  const best = useRef(0);
  const climbing = useComputed(() =>
    playback.busy.value ? playback.scene.value.combo : undefined,
  ).value;
  const { bestCombo } = session.state.value;
  best.current = climbing === undefined ? bestCombo : Math.max(best.current, climbing);

  const step = (from: number, to: number): VNode => (
    <GoalStep
      label={text.value.comboOf}
      share={(best.current - from) / (to - from)}
      earned={best.current >= to}
    >
      {to}
    </GoalStep>
  );
  return (
    <>
      {step(0, two)}
      {step(two, three)}
    </>
  );
}

interface GaugesProps {
  play: Play;
  best?: number | undefined;
  /** Someone else's points. They get the bar, unless the game has a target of its own. */
  rival?: { readonly label: string; readonly points: number } | undefined;
}

/** The points, and whichever of stacks left, clock, rock countdown and target the game has. */
export function Gauges({ play, best, rival }: GaugesProps): VNode {
  const words = text.value;
  const state = play.session.state.value;
  const { rockCountdown, setup } = state;
  const target = setup.goal?.type === 'points' ? setup.goal.points : undefined;
  const points = useCountedPoints(play.playback);
  const seconds = play.clock.secondsLeft.value;
  const left = stacksLeft(state);
  return (
    <>
      <dl class="figures">
        <Gauge label={words.points}>
          <span data-score>
            <Counting points={points} />
          </span>
        </Gauge>
        {left !== undefined && (
          <Gauge label={words.stacksLeft} urgent={left <= FEW_STACKS}>
            {formatNumber(left)}
          </Gauge>
        )}
        {seconds !== undefined && <Time play={play} seconds={seconds} />}
        {rockCountdown !== undefined && (
          <Gauge label={words.nextRock} urgent={rockCountdown === 1}>
            {formatNumber(rockCountdown)}
          </Gauge>
        )}
        {best !== undefined && (
          <Gauge label={words.best}>
            <Counting points={points} least={best} />
          </Gauge>
        )}
        {rival && target !== undefined && (
          <Gauge label={rival.label}>{formatNumber(rival.points)}</Gauge>
        )}
      </dl>
      {target !== undefined && (
        <dl class="goal">
          <PointsStep label={words.target} points={points} target={target} hasStar />
          <ComboSteps play={play} />
        </dl>
      )}
      {rival && target === undefined && (
        <dl class="goal">
          <PointsStep label={rival.label} points={points} target={rival.points} />
        </dl>
      )}
    </>
  );
}
