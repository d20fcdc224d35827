import fc from 'fast-check';
import { expect, it } from 'vitest';
import { damaged, expectClearRefusal, fromJson, FUZZ } from '../testing/fuzzing';
import { refusalOf } from '../testing/refusals';
import { parseRun, replay } from './definition';
import { legalMoves } from './moves';
import { formatPosition, parsePosition } from './notation';
import { playMove } from './play';

import { anyGame, randomPlay } from './testing/games';

const games = fc.sample(anyGame, { seed: 6, numRuns: 8 }).map((game) => randomPlay(game));
const positions = games
  .flatMap((steps) => [steps[40], steps.at(-9)])
  .map(({ state }) => formatPosition(state.position));
const runs = games.map((steps) => JSON.stringify(steps[12].state.run));

it('refuses a damaged position clearly, or reads what was written and can play on it', () => {
  fc.assert(
    fc.property(fc.oneof(damaged(positions, 'rgybop./- \n'), fc.string()), (text) => {
      const refusal = refusalOf(() => parsePosition(text));
      if (refusal) return expectClearRefusal(refusal);

      const position = parsePosition(text);
      expect(formatPosition(position)).toBe(text.trim().toLowerCase().replace(/\s+/g, ' '));
      for (const move of legalMoves(position).slice(0, 3)) {
        const after = playMove(position, move).position;
        expect(parsePosition(formatPosition(after))).toEqual(after);
      }
    }),
    FUZZ,
  );
});

it('refuses a damaged run clearly, or replays every action of it', () => {
  fc.assert(
    fc.property(fc.oneof(damaged(runs, '0149.-xre ').map(fromJson), fc.jsonValue()), (value) => {
      const refusal = refusalOf(() => replay(parseRun(value)));
      if (refusal) return expectClearRefusal(refusal);
      expect(replay(parseRun(value)).actionCount).toBe(value.actions.match(/\S+/g)?.length ?? 0);
    }),
    FUZZ,
  );
});
