import '../table/table.css';
import './game.css';
import { legalMoves, type Move, moveName, peopleInPlay } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { vibrate } from '../../../platform/feedback/vibration';
import { Button } from '../../../platform/ui/Button';
import { confirm } from '../../../platform/ui/confirm';
import { Dialog } from '../../../platform/ui/Dialog';
import { announce } from '../../../platform/ui/LiveRegion';
import { NewsLine } from '../../../platform/ui/notices';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { namesIn } from '../../shared/checkers-seats';
import { Board } from '../board/Board';
import { bottomOf, matchOf } from '../steps';
import { lastMoves, moveAmong } from '../table/last-moves';
import { MoveList } from '../table/MoveList';
import { Seats } from '../table/Seats';
import { text } from '../text';
import { Controls } from './Controls';
import { ResultDialog } from './ResultDialog';
import { type CheckersSession, playOn, showsPlaces, startOver } from './session';
import { lastSetup, nextGame, type Setup } from './setup';
import { SetupDialog } from './SetupDialog';
import { Status } from './Status';
import { isPersonsTurn, useComputer } from './use-computer';
import { useEnding } from './use-ending';
import { useHint } from './use-hint';
import { useLookBack } from './use-look-back';
import { announceTurn, useSteps } from './use-steps';

export function Game({ session }: { session: CheckersSession }): VNode {
  const steps = session.state.value;
  const match = matchOf(steps);
  const decided = showsPlaces(session);
  const { notes, main } = session.saved.value;
  const names = useMemo(() => namesIn(notes), [notes.names]);
  const words = text.value;

  const [dialog, setDialog] = useState<'setup' | 'moves' | 'results'>();
  const [pauseWanted, setPauseWanted] = useState(false);
  const paused = pauseWanted && peopleInPlay(match).length === 0;
  const { play } = session;
  const fresh = useSteps(session);
  const hint = useHint(match);
  const lookBack = useLookBack(steps, names, () => {
    fresh.forget();
    announceTurn(session);
  });
  const looksBack = lookBack.at !== undefined;
  useComputer(steps, decided || paused || looksBack || dialog === 'setup', play);
  const celebration = useEnding(session, {
    fresh: fresh.step,
    isBusy: looksBack || dialog !== undefined,
    showPlaces: () => setDialog('results'),
  });

  const shown = lookBack.at === undefined ? steps : steps.slice(0, lookBack.at + 1);
  const arrival = looksBack ? shown.at(-1) : fresh.step;
  const winner = decided && !looksBack ? main.result.winner : undefined;
  const canPlay = !decided && !looksBack && isPersonsTurn(match);
  const moves = useMemo(() => (canPlay ? legalMoves(match.position) : undefined), [match, canPlay]);

  // The button that opened a dialog, or ended a look back, may be gone by now.
  useEffect(() => {
    if (document.activeElement !== document.body) return;
    document.querySelector<HTMLElement>('.star-board [tabindex="0"]')?.focus();
  }, [dialog, looksBack]);

  function move(chosen: Move): void {
    vibrate(8);
    play(moveName(chosen));
  }

  async function start({ seats, level }: Setup): Promise<void> {
    const question = { title: words.newGame, message: words.startOverWarning };
    const isUnderWay = !decided && match.actionCount > 0;
    if (isUnderWay && !(await confirm({ ...question, action: words.startOver }))) return;
    lastSetup.value = { seats, level };
    startOver(session, nextGame());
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

  function showFromDialog(step: number): void {
    lookBack.show(step);
    closeDialog();
  }

  const closeDialog = (): void => setDialog(undefined);
  const onStart = (setup: Setup): void => void start(setup);

  const actions = (
    <>
      <Button icon="help" label={common.value.help} to="/checkers/help" />
      <Button icon="plus" class="new-game" onClick={() => setDialog('setup')}>
        {words.newGame}
      </Button>
    </>
  );
  return (
    <Screen
      title={common.value.checkers}
      parent="/"
      layout="board"
      class={`star-table checkers-game ${looksBack ? 'looking-back' : ''}`}
      actions={actions}
    >
      <Seats steps={shown} names={names} winner={winner} />
      <Board
        position={matchOf(shown).position}
        bottom={bottomOf(match)}
        moves={moves}
        onMove={move}
        trails={lastMoves(looksBack ? shown.slice(-1) : shown)}
        arriving={arrival && moveAmong(arrival.events)}
        advice={canPlay ? hint.move : undefined}
        winner={winner}
        celebration={celebration}
      />
      <div class="beside">
        <Status
          steps={steps}
          names={names}
          winner={winner}
          paused={paused}
          lookingAt={lookBack.at}
        />
        <div class="checkers-log">
          <MoveList steps={steps} names={names} shown={lookBack.at} onShow={lookBack.show} />
        </div>
        <Controls
          session={session}
          lookBack={lookBack}
          paused={paused}
          onPause={setPauseWanted}
          onHint={hint.ask}
          onResults={() => setDialog('results')}
          onMoves={() => setDialog('moves')}
        />
        <p class="checkers-privacy soft">
          <NewsLine>{words.privacy}</NewsLine>
        </p>
      </div>
      {dialog === 'setup' && <SetupDialog onStart={onStart} onClose={closeDialog} />}
      {dialog === 'moves' && (
        <Dialog class="checkers-moves" title={words.moves} onClose={closeDialog}>
          {match.actionCount > 0 && <p class="soft small">{words.chooseMove}</p>}
          <MoveList steps={steps} names={names} shown={lookBack.at} onShow={showFromDialog} />
        </Dialog>
      )}
      {dialog === 'results' && decided && (
        <ResultDialog
          session={session}
          names={names}
          onStart={onStart}
          onPlayOn={carryOn}
          onClose={closeDialog}
        />
      )}
    </Screen>
  );
}
