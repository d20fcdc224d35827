import { at } from '@sixfold/engine';
import type { MissedLadder } from '@sixfold/players/checkers';
import type { VNode } from 'preact';
import type { Steps } from '../../games/checkers';
import { Marble } from '../board/Marble';
import { colourInWords, holeInWords } from '../words';
import { coachText } from './text';

export function missInWords({ colour, ladder }: MissedLadder): string {
  const [from, to] = [holeInWords(ladder.from), holeInWords(ladder.to)];
  return coachText.value.missed(colourInWords(colour), from, to, ladder.jumps);
}

interface MissedLaddersProps {
  steps: Steps;
  /** `undefined` while the coach is still looking. */
  misses: readonly MissedLadder[] | undefined;
  shown: MissedLadder | undefined;
  onShow: (miss: MissedLadder) => void;
}

export function MissedLadders({ steps, misses, shown, onShow }: MissedLaddersProps): VNode {
  const words = coachText.value;
  return (
    <section class="column">
      <h2>{words.ladders}</h2>
      {misses?.length ? (
        <div class="missed-ladders row">
          {misses.map((miss) => (
            <button
              type="button"
              class={miss === shown ? 'button primary' : 'button'}
              aria-pressed={miss === shown}
              onClick={() => onShow(miss)}
            >
              <span>
                <Marble colour={miss.colour} />{' '}
                {words.moveNumber(at(steps, miss.step).state.moveCounts[miss.colour] + 1)}
              </span>{' '}
              <small>{words.further(miss.lost)}</small>
            </button>
          ))}
        </div>
      ) : (
        <p class="soft small">{misses ? words.noLadders : words.looking}</p>
      )}
    </section>
  );
}
