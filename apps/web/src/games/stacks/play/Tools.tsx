import type { State } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../../platform/ui/Button';
import { Icon } from '../../../platform/ui/Icon';
import { text } from '../text';
import type { Grip } from './grip';

interface ToolsProps {
  state: State;
  grip: Grip;
}

export function Tools({ state, grip }: ToolsProps): VNode {
  const words = text.value;
  const hammering = grip.held.value === 'hammer';

  function tool(name: 'hammer' | 'reroll'): VNode {
    const left = state[`${name}s`];
    function press(): void {
      if (name === 'hammer' && hammering) grip.letGo();
      else if (left > 0) void grip.takeTool(name);
    }
    return (
      <button
        type="button"
        class="button tool"
        aria-label={words.toolsLeft(words[name], left)}
        aria-pressed={name === 'hammer' ? hammering : undefined}
        aria-disabled={left === 0 || undefined}
        onClick={press}
      >
        <Icon name={name} />
        {words[name]}
        <b data-left={left} />
      </button>
    );
  }
  return (
    <>
      {tool('hammer')}
      {tool('reroll')}
    </>
  );
}

/** On a full board with a hammer left, the player chooses. */
export function Rescue({ grip, onEnd }: { grip: Grip; onEnd: () => void }): VNode {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => element.current?.querySelector('button')?.focus(), []);
  return (
    <div ref={element} class="play-panel card" role="group" aria-label={text.value.boardFull}>
      <Button look="primary" icon="hammer" onClick={() => void grip.takeTool('hammer')}>
        {text.value.rescue}
      </Button>
      <Button onClick={onEnd}>{text.value.endGame}</Button>
    </div>
  );
}
