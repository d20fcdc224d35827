import './marble.css';
import type { Colour } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { symbolsOn } from '../../../platform/browser/preferences';
import { SYMBOLS } from '../../../platform/ui/colours';
import { PAINT } from '../../shared/checkers-seats';

/** Sized by the text around it. */
export function Marble({ colour }: { colour: Colour }): VNode {
  return (
    <svg class="marble" data-colour={PAINT[colour]} viewBox="-20 -20 40 40" aria-hidden="true">
      {symbolsOn.value && <path d={SYMBOLS[PAINT[colour]]} />}
    </svg>
  );
}
