import './dialogs.css';
import {
  canStop,
  type Colour,
  type Match,
  places,
  solePerson,
  stepsToGo,
} from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { navigate } from '../../../platform/navigation/address';
import { Button } from '../../../platform/ui/Button';
import { Dialog } from '../../../platform/ui/Dialog';
import { common } from '../../../platform/ui/text';
import { replayAddressOf } from '../../shared/addresses';
import { colourInWords, type SeatNames } from '../../shared/checkers-seats';
import { Marble } from '../board/Marble';
import { ShareGame } from '../replay/ShareGame';
import { matchOf } from '../steps';
import { Player } from '../table/Seats';
import { text } from '../text';
import { LevelAdvice } from './LevelAdvice';
import type { CheckersSession } from './session';
import { rememberNames, type Setup } from './setup';
import { winnerInWords } from './Status';

/** What gave a colour its place. */
function standingInWords({ position, resigned }: Match, colour: Colour): string {
  const words = text.value;
  if (resigned.includes(colour)) return words.hasResigned;
  if (position.out.includes(colour)) return words.isBlocked;
  if (position.finished.includes(colour)) return words.hasFinished;
  return words.stepsToGo(stepsToGo(position, colour));
}

function Places({ match, names }: { match: Match; names: SeatNames }): VNode {
  const { seats } = match.run.game;
  const inOrder = places(match).flatMap((colour) => seats.filter((seat) => seat.colour === colour));
  return (
    <ol class="places plain-list" aria-label={text.value.results}>
      {inOrder.map((seat, index) => (
        <li key={seat.colour}>
          <span class="figure">{index + 1}</span> <Marble colour={seat.colour} />
          <p>
            <b>
              <span class={names[seat.colour] && 'unseen'}>{colourInWords(seat.colour)} · </span>
              <Player player={seat.player} name={names[seat.colour]} />
            </b>{' '}
            <small class="soft">{standingInWords(match, seat.colour)}</small>
          </p>{' '}
          <small class="soft">{text.value.moveCount(match.moveCounts[seat.colour])}</small>
        </li>
      ))}
    </ol>
  );
}

interface ResultDialogProps {
  session: CheckersSession;
  names: SeatNames;
  onStart: (setup: Setup) => void;
  onPlayOn: () => void;
  onClose: () => void;
}

export function ResultDialog(props: ResultDialogProps): VNode {
  const { session, names, onStart, onPlayOn, onClose } = props;
  const match = matchOf(session.state.value);
  const { game } = match.run;
  const { winner } = session.saved.value.main.result;
  const title = winnerInWords(match, winner, names[winner]);

  // A dialog's title is plain text, so one with a name in it is kept from translation whole.
  useLayoutEffect(() => {
    const heading = document.querySelector<HTMLElement>('.checkers-result h2');
    if (heading) heading.translate = names[winner] === undefined;
  }, [names[winner]]);

  function playAgain(setup: Setup): void {
    rememberNames(setup, names);
    onStart(setup);
  }

  const actions = (
    <>
      {canStop(match) && <Button onClick={onPlayOn}>{text.value.playOn}</Button>}
      <Button look="primary" autofocus onClick={() => playAgain(game)}>
        {text.value.rematch}
      </Button>
    </>
  );
  return (
    <Dialog class="checkers-result" unasked title={title} actions={actions} onClose={onClose}>
      <Places match={match} names={names} />
      <div class="result-extras column">
        {game.seats.some(({ player }) => player === 'computer') && (
          <p class="soft small">{text.value.atLevel(common.value.computerLevels[game.level])}</p>
        )}
        {solePerson(game) && (
          <LevelAdvice session={session} onAccept={(level) => playAgain({ ...game, level })} />
        )}
        <div class="result-links row">
          <Button icon="chart" onClick={() => navigate(replayAddressOf(session.saved.value))}>
            {text.value.review}
          </Button>
          <ShareGame run={match.run} />
        </div>
      </div>
    </Dialog>
  );
}
