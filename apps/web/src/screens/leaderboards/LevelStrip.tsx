import { range } from '@sixfold/engine';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Choice } from '../../platform/ui/fields';
import { common } from '../../platform/ui/text';

/** Levels have no end, so the strip holds those around the chosen one and moves on with it. */
const LEVELS_EACH_WAY = 50;

interface LevelStripProps {
  level: number;
  onChange: (level: number) => void;
}

export function LevelStrip({ level, onChange }: LevelStripProps): VNode {
  const strip = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const chosen = strip.current?.querySelector(':checked');
    chosen?.scrollIntoView({ inline: 'center', block: 'nearest' });
  }, [level]);

  const first = Math.max(1, level - LEVELS_EACH_WAY);
  return (
    <div class="level-strip" ref={strip}>
      <Choice
        label={common.value.modes.level}
        hideLabel
        options={range(2 * LEVELS_EACH_WAY).map((step) => first + step)}
        nameOf={String}
        value={level}
        onChange={onChange}
      />
    </div>
  );
}
