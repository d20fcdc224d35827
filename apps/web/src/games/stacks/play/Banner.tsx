import './banner.css';
import { useComputed } from '@preact/signals';
import { range } from '@sixfold/engine';
import { FEVER_STACKS } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../../../platform/ui/Icon';
import { NewsLine } from '../../../platform/ui/notices';
import type { Playback } from '../playback/playback';
import { text } from '../text';

interface BannerProps {
  playback: Playback;
  children?: ComponentChildren;
}

/** The strip above the board, where advice is given and fever burns. */
export function Banner({ playback, children }: BannerProps): VNode {
  const fever = useComputed(() => playback.scene.value.fever).value;
  return (
    <div class="banner">
      <NewsLine>{children}</NewsLine>
      {fever > 0 && (
        <p
          key="fever"
          class="banner-fever figure"
          role="img"
          aria-label={text.value.feverLeft(fever)}
        >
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
