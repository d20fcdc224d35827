import './seats.css';
import {
  type Colour,
  type Match,
  PIECES_PER_COLOUR,
  piecesHome,
  type Seat,
} from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { Marble } from '../board/Marble';
import { text } from '../text';
import { colourInWords, PAINT } from '../words';

/** Someone else's game has no "You" in it. */
export type Viewer = 'player' | 'guest';

export function playerInWords({ player }: Seat, viewer: Viewer = 'player'): string {
  if (player === 'computer') return text.value.computer;
  return viewer === 'player' ? text.value.you : text.value.person;
}

export function progressInWords({ position }: Match, colour: Colour): string {
  if (position.out.includes(colour)) return text.value.isBlocked;
  return text.value.home(piecesHome(position, colour));
}

export function Seats({ match, viewer }: { match: Match; viewer?: Viewer }): VNode {
  const { position, resigned, run } = match;

  function seatOf(seat: Seat): VNode {
    const { colour } = seat;
    const takenOver = resigned.includes(colour) && position.turn !== null;
    return (
      <li
        key={colour}
        data-colour={PAINT[colour]}
        aria-current={colour === position.turn}
        style={{ '--home': piecesHome(position, colour) / PIECES_PER_COLOUR }}
      >
        <Marble colour={colour} />
        <b>
          <span class="seat-colour">{colourInWords(colour)} · </span>
          {takenOver ? text.value.computer : playerInWords(seat, viewer)}
        </b>{' '}
        <small>{progressInWords(match, colour)}</small>
      </li>
    );
  }

  return (
    <ul class="seats plain-list" aria-label={text.value.players} data-count={run.game.seats.length}>
      {run.game.seats.map(seatOf)}
    </ul>
  );
}
