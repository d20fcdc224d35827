import './controls.css';
import { peopleInPlay, solePerson } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { Button } from '../../../platform/ui/Button';
import { announce } from '../../../platform/ui/LiveRegion';
import { common } from '../../../platform/ui/text';
import { useSecondTap } from '../second-tap';
import { matchOf } from '../steps';
import { text } from '../text';
import { askToResign } from './resign';
import { actionsToUndo, type CheckersSession, showsPlaces, undo } from './session';
import { isPersonsTurn } from './use-computer';
import type { LookBack } from './use-look-back';
import { announceTurn } from './use-steps';

interface ControlsProps {
  session: CheckersSession;
  lookBack: LookBack;
  paused: boolean;
  onPause: (paused: boolean) => void;
  onHint: () => void;
  onResults: () => void;
  onMoves: () => void;
}

export function Controls({ session, lookBack, paused, ...on }: ControlsProps): VNode {
  const match = matchOf(session.state.value);
  const { game } = match.run;
  const decided = showsPlaces(session);
  const watching = peopleInPlay(match).length === 0;
  const isSecondTap = useSecondTap();
  const words = text.value;

  /** Only stepping is meant to be done in a hurry. */
  function ignoreRepeats(event: MouseEvent | KeyboardEvent): void {
    const isRepeat =
      event instanceof KeyboardEvent ? event.repeat && event.key === 'Enter' : isSecondTap(event);
    if (!isRepeat || (event.target as Element).closest('.stepper')) return;
    event.preventDefault();
    event.stopPropagation();
  }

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

  const playing = (
    <>
      {solePerson(game) && (
        <Button icon="undo" disabled={actionsToUndo(session) === 0} onClick={takeBack}>
          {common.value.undo}
        </Button>
      )}
      {mainButton()}
    </>
  );

  function stepping(at: number): VNode {
    return (
      <div class="stepper">
        <Button
          icon="back"
          label={words.earlier}
          disabled={at === 0}
          onClick={() => lookBack.show(at - 1)}
        />
        <Button
          icon="next"
          label={words.later}
          disabled={at === match.actionCount}
          onClick={() => lookBack.show(at + 1)}
        />
      </div>
    );
  }

  return (
    <div class="checkers-controls" onClickCapture={ignoreRepeats} onKeyDownCapture={ignoreRepeats}>
      {lookBack.at === undefined ? playing : stepping(lookBack.at)}
      <Button icon="menu" onClick={on.onMoves}>
        {words.moves}
      </Button>
      {lookBack.at === undefined ? (
        <Button
          key="resign"
          icon="flag"
          disabled={decided || watching}
          onClick={() => void askToResign(session)}
        >
          {words.resign}
        </Button>
      ) : (
        <Button key="return" look="primary" icon="last" onClick={lookBack.leave}>
          {words.backToGame}
        </Button>
      )}
    </div>
  );
}
