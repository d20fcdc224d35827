import './result.css';
import { range } from '@sixfold/engine';
import { starsOf, type State } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { formatNumber } from '../../../platform/i18n/format';
import { COLOURS } from '../../../platform/ui/colours';
import { Stars } from '../../../platform/ui/Stars';
import { common } from '../../../platform/ui/text';
import { text } from '../text';
import { resultText } from './text';

const CONFETTI = 16;

function Confetti(): VNode {
  return (
    <div class="outcome-confetti">
      {range(CONFETTI).map((piece) => (
        <i
          data-colour={COLOURS[piece % COLOURS.length]}
          style={{ '--turn': `${piece / CONFETTI}turn`, '--reach': `${90 + (piece % 3) * 35}px` }}
        />
      ))}
    </div>
  );
}

/** The figures of a finished game. */
export function Outcome({ state, newRecord }: { state: State; newRecord: boolean }): VNode {
  const words = resultText.value;
  const { withTools, withoutTools } = common.value;
  return (
    <div class="outcome column">
      {(newRecord || state.status === 'won') && <Confetti />}
      {state.setup.goal && <Stars count={starsOf(state)} />}
      <p class="outcome-points">
        <b class="figure">{formatNumber(state.points)}</b> {text.value.points}
      </p>
      <p class="row">
        {newRecord && <strong class="outcome-tag outcome-record">{words.newRecord}</strong>}
        <span class="outcome-tag">{state.usedTools ? withTools : withoutTools}</span>
      </p>
      <dl>
        <div>
          <dt>{words.bestCombo}</dt>
          <dd class="figure">{formatNumber(state.bestCombo)}</dd>
        </div>
        <div>
          <dt>{words.stacksPlaced}</dt>
          <dd class="figure">{formatNumber(state.placed)}</dd>
        </div>
      </dl>
    </div>
  );
}
