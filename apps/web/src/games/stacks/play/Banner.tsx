import './banner.css';
import { useComputed } from '@preact/signals';
import { range } from '@sixfold/engine';
import { FEVER_STACKS, multiplierOf } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../platform/ui/Icon';
import { NewsLine } from '../../../platform/ui/notices';
import type { Playback } from '../playback/playback';
import { text } from '../text';

/** A lone merge is no combo to speak of. */
const LEAST_SHOWN = 2;

interface BannerProps {
  playback: Playback;
  /** Advice, which takes the combo's place. */
  children?: ComponentChildren;
}

/** The strip above the board, where the combo climbs and fever burns. */
export function Banner({ playback, children }: BannerProps): VNode {
  const combo = useComputed(() => playback.scene.value.combo).value;
  const fever = useComputed(() => playback.scene.value.fever).value;
  return (
    <div class="banner">
      <NewsLine>
        {children}
        {!children && combo >= LEAST_SHOWN && (
          <p key={combo} class="banner-combo">
            {text.value.combo(combo)} <b>×{multiplierOf(combo)}</b>
          </p>
        )}
      </NewsLine>
      {fever > 0 && (
        <p key="fever" class="banner-fever" role="img" aria-label={text.value.feverLeft(fever)}>
          {text.value.fever} ×2
          {range(FEVER_STACKS).map((flame) => (
            <span data-lit={flame < fever || undefined}>
              <Icon name="flame" />
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
