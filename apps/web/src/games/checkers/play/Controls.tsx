import { peopleInPlay, solePerson } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { Button } from '../../../platform/ui/Button';
import { announce } from '../../../platform/ui/LiveRegion';
import { common } from '../../../platform/ui/text';
import { matchOf } from '../steps';
import { text } from '../text';
import { actionsToUndo, type CheckersSession, showsPlaces, undo } from './session';
import { isPersonsTurn } from './use-computer';
import { announceTurn } from './use-steps';

interface ControlsProps {
  session: CheckersSession;
  paused: boolean;
  onPause: (paused: boolean) => void;
  onHint: () => void;
  onResults: () => void;
  onMoves: () => void;
  onResign: () => void;
}

export function Controls({ session, paused, ...on }: ControlsProps): VNode {
  const match = matchOf(session.state.value);
  const { game } = match.run;
  const decided = showsPlaces(session);
  const watching = peopleInPlay(match).length === 0;
  const words = text.value;

  function takeBack(): void {
    undo(session);
    announce(words.undone);
    announceTurn(session);
  }

  /** One button that changes its job, so that it keeps the focus. */
  function mainButton(): VNode | null {
    if (decided) {
      return (
        <Button look="primary" icon="trophy" onClick={on.onResults}>
          {words.results}
        </Button>
      );
    }
    if (watching) {
      return (
        <Button icon={paused ? 'play' : 'pause'} onClick={() => on.onPause(!paused)}>
          {paused ? words.resume : words.pause}
        </Button>
      );
    }
    if (game.seats.every(({ player }) => player === 'person')) return null;
    return (
      <Button icon="hint" disabled={!isPersonsTurn(match)} onClick={on.onHint}>
        {common.value.hint}
      </Button>
    );
  }

  return (
    <div class="checkers-controls row">
      {solePerson(game) && (
        <Button icon="undo" disabled={actionsToUndo(session) === 0} onClick={takeBack}>
          {common.value.undo}
        </Button>
      )}
      {mainButton()}
      <Button icon="menu" label={words.moves} onClick={on.onMoves} />
      <Button
        icon="flag"
        label={words.resign}
        disabled={decided || watching}
        onClick={on.onResign}
      />
    </div>
  );
}
