import { actionsOf, formatAction, replaySteps } from '@sixfold/engine/stacks';
import { autoplay } from '@sixfold/players/stacks';

/** A game that is one action short of a combo of 5 or more, that action, and the state after it. */
export function longCascade() {
  const run = autoplay({ mode: 'counted', seed: 'look' }, { player: 'best' });
  const actions = actionsOf(run).map(formatAction);
  const steps = [...replaySteps(run)].slice(1, -1);
  const index = steps.findIndex(({ events }) =>
    events.some(({ type, combo }) => type === 'collect' && combo >= 5),
  );
  return {
    before: { ...run, actions: actions.slice(0, index).join(' ') },
    action: actions[index],
    after: steps[index].state,
  };
}
