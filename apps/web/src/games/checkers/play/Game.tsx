import '../table/table.css';
import './game.css';
import { legalMoves, type Move, moveName, peopleInPlay } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { sleep } from '../../../platform/browser/sleep';
import { vibrate } from '../../../platform/feedback/vibration';
import { Button } from '../../../platform/ui/Button';
import { confirm } from '../../../platform/ui/confirm';
import { Dialog } from '../../../platform/ui/Dialog';
import { announce } from '../../../platform/ui/LiveRegion';
import { NewsLine } from '../../../platform/ui/notices';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { readyForResult } from '../../shared/use-session';
import { Board } from '../board/Board';
import { moveDuration } from '../board/hop';
import { matchOf } from '../steps';
import { lastMoves } from '../table/last-moves';
import { MoveList } from '../table/MoveList';
import { Seats } from '../table/Seats';
import { text } from '../text';
import { Controls } from './Controls';
import { askToResign } from './resign';
import { ResultDialog } from './ResultDialog';
import { type CheckersSession, playOn, showsPlaces, startOver } from './session';
import { gameOf, lastSetup, type Setup } from './setup';
import { SetupDialog } from './SetupDialog';
import { Status } from './Status';
import { isPersonsTurn, useComputer } from './use-computer';
import { useHint } from './use-hint';
import { announceTurn, useSteps } from './use-steps';

export function Game({ session }: { session: CheckersSession }): VNode {
  const steps = session.state.value;
  const match = matchOf(steps);
  const decided = showsPlaces(session);
  const words = text.value;

  const [dialog, setDialog] = useState<'setup' | 'moves' | 'results'>();
  const [pauseWanted, setPauseWanted] = useState(false);
  const paused = pauseWanted && peopleInPlay(match).length === 0;
  const { play } = session;
  const arriving = useSteps(session);
  const hint = useHint(match);
  useComputer(steps, decided || paused || dialog === 'setup', play);

  const moves = useMemo(
    () => (!decided && isPersonsTurn(match) ? legalMoves(match.position) : undefined),
    [match, decided],
  );

  // The last marble lands before the places cover it.
  useLayoutEffect(() => {
    if (!decided) return undefined;
    let wanted = true;
    const wait = arriving ? 1.5 * moveDuration(arriving) : 0;
    void Promise.all([sleep(wait), readyForResult(session)]).then(() => {
      if (wanted) setDialog((open) => open ?? 'results');
    });
    return () => {
      wanted = false;
    };
  }, [decided, session.saved.value.id]);

  // The button that opened a dialog may be gone by the time it closes.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('.star-board [tabindex="0"]')?.focus();
  }, [dialog]);

  function move(chosen: Move): void {
    vibrate(8);
    play(moveName(chosen));
  }

  async function start({ seats, level }: Setup): Promise<void> {
    const question = { title: words.newGame, message: words.startOverWarning };
    const isUnderWay = !decided && match.actionCount > 0;
    if (isUnderWay && !(await confirm({ ...question, action: words.startOver }))) return;
    lastSetup.value = { seats, level };
    startOver(session, gameOf(lastSetup.value));
    setPauseWanted(false);
    closeDialog();
    announce(`${words.newGame}.`);
    announceTurn(session);
  }

  function carryOn(): void {
    playOn(session);
    closeDialog();
    announceTurn(session);
  }

  const closeDialog = (): void => setDialog(undefined);
  const onStart = (setup: Setup): void => void start(setup);

  const actions = (
    <>
      <Button icon="help" label={common.value.help} to="/checkers/help" />
      <Button icon="restart" label={words.newGame} onClick={() => setDialog('setup')} />
    </>
  );
  return (
    <Screen
      title={common.value.checkers}
      parent="/"
      layout="board"
      class="star-table checkers-game"
      actions={actions}
    >
      <Seats match={match} />
      <Board
        position={match.position}
        moves={moves}
        onMove={move}
        trails={lastMoves(steps)}
        arriving={arriving}
        advice={hint.move}
      />
      <div class="beside">
        <Status match={match} decided={decided} paused={paused} />
        <div class="checkers-log">
          <MoveList steps={steps} />
        </div>
        <Controls
          session={session}
          paused={paused}
          onPause={setPauseWanted}
          onHint={hint.ask}
          onResults={() => setDialog('results')}
          onMoves={() => setDialog('moves')}
          onResign={() => void askToResign(session)}
        />
        <p class="checkers-privacy soft">
          <NewsLine>{words.privacy}</NewsLine>
        </p>
      </div>
      {dialog === 'setup' && <SetupDialog onStart={onStart} onClose={closeDialog} />}
      {dialog === 'moves' && (
        <Dialog title={words.moves} onClose={closeDialog}>
          <MoveList steps={steps} />
        </Dialog>
      )}
      {dialog === 'results' && decided && (
        <ResultDialog
          session={session}
          onStart={onStart}
          onPlayOn={carryOn}
          onClose={closeDialog}
        />
      )}
    </Screen>
  );
}
