import { SCORED_MODES, type ScoredMode } from '@sixfold/engine/stacks';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LineGraph } from '../../games/shared/LineGraph';
import { Choice } from '../../platform/ui/fields';
import { common } from '../../platform/ui/text';
import type { StacksSummary } from '../../runtime/storage/ranking';
import { bestSoFar, scoresOverTime } from './figures';
import { text } from './text';

/** One mode's scores, game after game. */
export function ScoreGraph({ history }: { history: readonly StacksSummary[] }): VNode {
  const modes = SCORED_MODES.filter((mode) => scoresOverTime(history, mode).length > 1);
  const [chosen, choose] = useState<ScoredMode>();
  const mode = chosen ?? modes[0];
  if (mode === undefined) return <p class="soft">{text.value.noScores}</p>;

  const scores = scoresOverTime(history, mode);
  const best = bestSoFar(scores);
  return (
    <>
      <Choice
        label={text.value.mode}
        hideLabel
        options={modes}
        nameOf={(option) => common.value.modes[option]}
        value={mode}
        onChange={choose}
      />
      <LineGraph
        label={text.value.graphInWords(scores.length, scores.at(-1) ?? 0, best.at(-1) ?? 0)}
        series={[
          { name: text.value.eachGame, values: scores },
          { name: text.value.bestSoFar, values: best, colour: 'orange' },
        ]}
      />
    </>
  );
}
