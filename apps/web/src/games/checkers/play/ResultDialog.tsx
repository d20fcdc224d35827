import './dialogs.css';
import { canStop, type Match, places, solePerson } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { navigate } from '../../../platform/navigation/address';
import { Button } from '../../../platform/ui/Button';
import { Dialog } from '../../../platform/ui/Dialog';
import { common } from '../../../platform/ui/text';
import { replayAddressOf } from '../../shared/addresses';
import { Marble } from '../board/Marble';
import { ShareGame } from '../replay/ShareGame';
import { matchOf } from '../steps';
import { playerInWords, progressInWords } from '../table/Seats';
import { text } from '../text';
import { colourInWords } from '../words';
import { LevelAdvice } from './LevelAdvice';
import type { CheckersSession } from './session';
import type { Setup } from './setup';
import { winnerInWords } from './Status';

function Places({ match }: { match: Match }): VNode {
  const { seats } = match.run.game;
  const inOrder = places(match).flatMap((colour) => seats.filter((seat) => seat.colour === colour));
  return (
    <ol class="places plain-list" aria-label={text.value.results}>
      {inOrder.map((seat, index) => (
        <li key={seat.colour}>
          <span class="figure">{index + 1}</span> <Marble colour={seat.colour} />
          <p>
            <b>
              {colourInWords(seat.colour)} · {playerInWords(seat)}
            </b>{' '}
            <small class="soft">
              {match.resigned.includes(seat.colour)
                ? text.value.hasResigned
                : progressInWords(match, seat.colour)}
            </small>
          </p>{' '}
          {text.value.moveCount(match.moveCounts[seat.colour])}
        </li>
      ))}
    </ol>
  );
}

interface ResultDialogProps {
  session: CheckersSession;
  onStart: (setup: Setup) => void;
  onPlayOn: () => void;
  onClose: () => void;
}

export function ResultDialog({ session, onStart, onPlayOn, onClose }: ResultDialogProps): VNode {
  const match = matchOf(session.state.value);
  const { game } = match.run;

  const actions = (
    <>
      {canStop(match) && <Button onClick={onPlayOn}>{text.value.playOn}</Button>}
      <Button look="primary" icon="restart" autofocus onClick={() => onStart(game)}>
        {text.value.rematch}
      </Button>
    </>
  );
  return (
    <Dialog title={winnerInWords(match)} actions={actions} onClose={onClose}>
      {game.seats.some(({ player }) => player === 'computer') && (
        <p class="soft small">{text.value.atLevel(common.value.computerLevels[game.level])}</p>
      )}
      <Places match={match} />
      <div class="result-links row">
        <Button icon="chart" onClick={() => navigate(replayAddressOf(session.saved.value))}>
          {text.value.review}
        </Button>
        <ShareGame run={match.run} />
      </div>
      {solePerson(game) && (
        <LevelAdvice session={session} onAccept={(level) => onStart({ ...game, level })} />
      )}
    </Dialog>
  );
}
