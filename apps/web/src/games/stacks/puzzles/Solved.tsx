import { starsOf } from '@sixfold/engine/stacks';
import type { SetPuzzle } from '@sixfold/engine/stacks/puzzles';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Button } from '../../../platform/ui/Button';
import { announce } from '../../../platform/ui/LiveRegion';
import { common } from '../../../platform/ui/text';
import { records } from '../../../runtime/device';
import { Panel } from '../play/Panel';
import { LandingStars } from '../result/LandingStars';
import type { StacksSession } from '../session';
import { text } from './text';
import { nextPuzzle } from './unlocking';

interface SolvedProps {
  session: StacksSession;
  number: number;
  puzzle: SetPuzzle;
}

/** Takes the hand's place, and leaves the board in view. */
export function Solved({ session, number, puzzle: { par, proven } }: SolvedProps): VNode {
  const words = text.value;
  const state = session.state.value;
  const stars = starsOf(state);
  const isShortest = proven && state.placed === par;
  const verdict = isShortest ? words.shortest : words.solvedIn(state.placed, par);
  const next = nextPuzzle(records.value, number);

  useLayoutEffect(() => {
    announce(`${verdict} ${common.value.stars(stars)}.`);
  }, []);

  return (
    <Panel>
      <div class="puzzle-solved">
        <LandingStars count={stars} />
        <p>{verdict}</p>
        <div class="row">
          <Button
            icon="restart"
            label={words.restart}
            onClick={() => session.restart({ game: state.game })}
          />
          <Button
            look="primary"
            to={next ? `/stacks/puzzle?puzzle=${next}` : '/stacks/puzzles'}
            replace
          >
            {next ? words.next : words.allPuzzles}
          </Button>
        </div>
      </div>
    </Panel>
  );
}
