import type { VNode } from 'preact';
import type { Miss } from '../../../platform/worker/checkers';
import { colourInWords } from '../../shared/checkers-seats';
import { Marble } from '../board/Marble';
import { holeInWords } from '../words';
import { coachText } from './text';

export function missInWords({ colour, ladder }: Miss): string {
  const [from, to] = [holeInWords(ladder.from), holeInWords(ladder.to)];
  return coachText.value.missed(colourInWords(colour), from, to, ladder.jumps);
}

interface MissedLaddersProps {
  misses: readonly Miss[];
  shown: Miss | undefined;
  onShow: (miss: Miss) => void;
}

export function MissedLadders({ misses, shown, onShow }: MissedLaddersProps): VNode {
  const words = coachText.value;
  return (
    <section class="column">
      <h2>{words.ladders}</h2>
      {misses.length > 0 ? (
        <div class="missed-ladders row">
          {misses.map((miss) => (
            <button
              type="button"
              class={miss === shown ? 'button primary' : 'button'}
              aria-pressed={miss === shown}
              onClick={() => onShow(miss)}
            >
              <span>
                <Marble colour={miss.colour} /> {words.moveNumber(miss.moveNumber)}
              </span>{' '}
              <small>{words.further(miss.ladderGain - miss.playedGain)}</small>
            </button>
          ))}
        </div>
      ) : (
        <p class="soft small">{words.noLadders}</p>
      )}
    </section>
  );
}
