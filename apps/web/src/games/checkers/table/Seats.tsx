import './seats.css';
import { type Colour, PIECES_PER_COLOUR, piecesHome, type Seat } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { Icon } from '../../../platform/ui/Icon';
import { common } from '../../../platform/ui/text';
import { colourInWords, PAINT, type SeatNames } from '../../shared/checkers-seats';
import { Marble } from '../board/Marble';
import { matchOf, type Steps } from '../steps';
import { text } from '../text';
import { lastSkipped } from './last-moves';

/** Someone else's game has no "You" in it. */
export type Viewer = 'player' | 'guest';

interface PlayerProps {
  player: Seat['player'];
  name?: string | undefined;
  viewer?: Viewer | undefined;
}

export function Player({ player, name, viewer = 'player' }: PlayerProps): VNode {
  if (player === 'computer') return <>{text.value.computer}</>;
  if (name !== undefined) return <bdi translate={false}>{name}</bdi>;
  return <>{viewer === 'player' ? text.value.you : text.value.person}</>;
}

interface SeatsProps {
  /** The game as far as it is shown. */
  steps: Steps;
  names: SeatNames;
  winner: Colour | undefined;
  viewer?: Viewer;
}

export function Seats({ steps, names, winner, viewer }: SeatsProps): VNode {
  const { position, resigned, run } = matchOf(steps);
  const skipped = position.turn ? lastSkipped(steps) : [];
  const words = text.value;

  function noteOn({ colour, player }: Seat): VNode | null {
    if (position.out.includes(colour)) return <mark>{words.blockedSeat}</mark>;
    if (skipped.includes(colour)) return <mark>{words.skippedSeat}</mark>;
    return player === 'computer' ? (
      <span>{common.value.computerLevels[run.game.level]}</span>
    ) : null;
  }

  function seatOf(seat: Seat): VNode {
    const { colour } = seat;
    const takenOver = resigned.includes(colour) && position.turn !== null;
    const player = takenOver ? 'computer' : seat.player;
    const home = piecesHome(position, colour);
    return (
      <li
        key={colour}
        class={colour === winner ? 'won' : undefined}
        data-colour={PAINT[colour]}
        aria-current={colour === position.turn}
        style={{ '--home': home / PIECES_PER_COLOUR }}
      >
        <Marble colour={colour} />
        <b>
          <span class="seat-colour">{colourInWords(colour)} · </span>
          <Player player={player} name={names[colour]} viewer={viewer} />
        </b>{' '}
        <small>
          <span class="unseen">{words.home(home)}</span>{' '}
          <span class="seat-home" aria-hidden="true">
            <Icon name="home" />
            {home}/{PIECES_PER_COLOUR}
          </span>{' '}
          {noteOn({ colour, player })}
        </small>
        {colour === winner && (
          <span class="seat-trophy" role="img" aria-label={words.winner}>
            <Icon name="trophy" />
          </span>
        )}
      </li>
    );
  }

  return (
    <ul class="seats plain-list" aria-label={words.players} data-count={run.game.seats.length}>
      {run.game.seats.map(seatOf)}
    </ul>
  );
}
