import './goal.css';
import type { ComponentChildren, VNode } from 'preact';
import { ICONS } from '../../../platform/ui/icons';
import { text } from '../text';

interface GoalStepProps {
  label: string;
  /** How much of its stretch of the bar is filled: from 0, to 1 or more. */
  share: number;
  /** Whether the star at its end is lit. With neither, it has no star. */
  earned?: boolean;
  children: ComponentChildren;
}

/** One stretch of the bar in `<dl class="goal">`, with its condition written underneath. */
export function GoalStep({ label, share, earned, children }: GoalStepProps): VNode {
  return (
    <div class="gauge">
      <dt>{label}</dt>
      <dd class="figure" translate={false}>
        {children}
        <span class="goal-track">
          <i style={{ translate: `${100 * (Math.max(0, Math.min(1, share)) - 1)}%` }} />
        </span>
        {earned !== undefined && (
          <svg
            class="goal-star"
            viewBox="0 0 24 24"
            data-earned={earned || undefined}
            {...(earned
              ? { role: 'img', 'aria-label': text.value.starEarned }
              : { 'aria-hidden': true })}
          >
            <path d={ICONS.star} />
          </svg>
        )}
      </dd>
    </div>
  );
}
