import { at } from '@sixfold/engine';
import { stepsToGo } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { matchOf, type Steps } from '../../games/checkers';
import { formatList } from '../../i18n/format';
import { LineGraph } from '../../review/LineGraph';
import { colourInWords, PAINT } from '../words';
import { coachText } from './text';

interface RaceProps {
  steps: Steps;
  step: number;
  marks: readonly number[];
  onPick: (step: number) => void;
}

/** How far each colour had come after each move. */
export function Race({ steps, step, marks, onPick }: RaceProps): VNode {
  const runners = useMemo(
    () =>
      matchOf(steps).run.game.seats.map(({ colour }) => {
        const toGo = steps.map(({ state }) => stepsToGo(state.position, colour));
        return { colour, values: toGo.map((left) => at(toGo, 0) - left) };
      }),
    [steps],
  );
  const series = runners.map(({ colour, values }) => {
    return { name: colourInWords(colour), colour: PAINT[colour], values };
  });
  const standing = formatList(series.map(({ name, values }) => `${name} ${at(values, step)}`));
  const label = coachText.value.raceGraph(standing);
  return (
    <section class="column">
      <h2>{coachText.value.race}</h2>
      <LineGraph label={label} series={series} step={step} marks={marks} onPick={onPick} />
    </section>
  );
}
