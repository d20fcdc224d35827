import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../../platform/ui/Button';
import { text } from '../text';
import type { Play } from './play';

/** Stands where the board was while the game is paused. */
export function Cover({ play, children }: { play: Play; children: ComponentChildren }): VNode {
  const element = useRef<HTMLElement>(null);
  useLayoutEffect(() => element.current?.querySelector('button')?.focus(), []);
  return (
    <section
      ref={element}
      class="play-cover card column"
      aria-label={text.value.pause}
      onKeyDown={({ key }) => key === 'Escape' && play.resume()}
    >
      <Button look="primary" icon="play" onClick={play.resume}>
        {text.value.resume}
      </Button>
      {children}
    </section>
  );
}
