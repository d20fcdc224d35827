import './stars.css';
import type { VNode } from 'preact';
import { ICONS } from './icons';
import { common } from './text';

/** Sized by the text around it. */
export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={common.value.stars(count)}>
      {[1, 2, 3].map((star) => (
        <svg key={star} class={star <= count ? 'won' : undefined} viewBox="1 1 22 22">
          <path d={ICONS.star} />
        </svg>
      ))}
    </span>
  );
}
