import { applyAction, freeCells, type State } from '@sixfold/engine/stacks';

/** The solutions of at most `stacks` stacks, found with the engine alone and no shortcut. */
export function plainSolutions(state: State, stacks: number): string[] {
  if (stacks === 0 || state.status !== 'playing') return [];
  return state.hand.flatMap((stack, slot) =>
    (stack ? freeCells(state.board) : []).flatMap((cell) => {
      const next = applyAction(state, { type: 'place', slot, cell }).state;
      if (next.status === 'won') return [`${slot}>${cell}`];
      return plainSolutions(next, stacks - 1).map((rest) => `${slot}>${cell} ${rest}`);
    }),
  );
}
