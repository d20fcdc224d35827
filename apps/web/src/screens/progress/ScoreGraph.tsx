import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PastStacksGame } from '../../games/shared/daily-streak';
import { LineGraph } from '../../games/shared/LineGraph';
import { Choice } from '../../platform/ui/fields';
import { common } from '../../platform/ui/text';
import { bestSoFar, SCORED_MODES, type ScoredMode, scoresOverTime } from './figures';
import { text } from './text';

/** One mode's scores, game after game. */
export function ScoreGraph({ history }: { history: readonly PastStacksGame[] }): VNode {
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
