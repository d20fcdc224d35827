import './hud.css';
import { useComputed } from '@preact/signals';
import { stacksLeft } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { formatNumber } from '../../../platform/i18n/format';
import { announce } from '../../../platform/ui/LiveRegion';
import { text } from '../text';
import { FEW_STACKS } from '../words';
import type { Play } from './play';

const ANNOUNCED_SECONDS = [30, 10];
const FEW_SECONDS = 10;

interface GaugeProps {
  label: string;
  /** From 0 to 1: draws a bar. */
  share?: number;
  urgent?: boolean;
  children: ComponentChildren;
}

/** One figure of the row above the board. */
export function Gauge({ label, share, urgent, children }: GaugeProps): VNode {
  return (
    <div class="gauge" data-urgent={urgent || undefined}>
      <dt>{label}</dt>
      <dd class="figure" translate={false}>
        {children}
        {share !== undefined && <i style={{ '--share': Math.min(1, share) }} />}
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

/** The points, and whichever of target, stacks left, clock and rock countdown the game has. */
export function Gauges({ play, best }: { play: Play; best?: number | undefined }): VNode {
  const words = text.value;
  const state = play.session.state.value;
  const { rockCountdown, setup } = state;
  const points = useComputed(() => play.playback.scene.value.points).value;
  const seconds = play.clock.secondsLeft.value;
  const left = stacksLeft(state);
  return (
    <>
      <Gauge label={words.points}>
        <span key={points}>{formatNumber(points)}</span>
      </Gauge>
      {setup.goal?.type === 'points' && (
        <Gauge label={words.target} share={points / setup.goal.points}>
          {formatNumber(setup.goal.points)}
        </Gauge>
      )}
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
        <Gauge label={words.best}>{formatNumber(Math.max(best, points))}</Gauge>
      )}
    </>
  );
}
