import { at } from '@sixfold/engine';
import type { VNode } from 'preact';
import { formatList } from '../../../platform/i18n/format';
import type { CheckersReview } from '../../../platform/worker/checkers';
import { colourInWords, PAINT } from '../../shared/checkers-seats';
import { LineGraph } from '../../shared/LineGraph';
import { coachText } from './text';

interface RaceProps {
  review: CheckersReview;
  step: number;
  onPick: (step: number) => void;
}

/** How far each colour had come after each move. */
export function Race({ review, step, onPick }: RaceProps): VNode {
  const series = review.race.map(({ colour, stepsToGo }) => ({
    name: colourInWords(colour),
    colour: PAINT[colour],
    values: stepsToGo.map((left) => at(stepsToGo, 0) - left),
  }));
  const standing = formatList(series.map(({ name, values }) => `${name} ${at(values, step)}`));
  return (
    <section class="column">
      <h2>{coachText.value.race}</h2>
      <LineGraph
        label={coachText.value.raceGraph(standing)}
        series={series}
        step={step}
        marks={review.misses.map((miss) => miss.step)}
        onPick={onPick}
      />
    </section>
  );
}
