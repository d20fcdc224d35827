import type { Move, Step } from '@sixfold/engine/checkers';
import { useState } from 'preact/hooks';
import { playFanfare } from '../../../platform/feedback/sound';
import { vibrate } from '../../../platform/feedback/vibration';
import { matchOf } from '../../shared/checkers';
import { announce } from '../../../platform/ui/LiveRegion';
import { moveAmong } from '../table/last-moves';
import { eventInWords } from '../words';
import { type CheckersSession, showsPlaces } from './session';
import { turnInWords } from './Status';
import { isPersonsTurn } from './use-computer';

interface Play {
  /** Plays and saves an action, then says what happened. */
  readonly play: (action: string) => void;
  /** The last move, if it was played here just now and not reached by Undo or a reload. */
  readonly arriving: Move | undefined;
}

export function announceTurn(session: CheckersSession): void {
  const match = matchOf(session.state.value);
  if (!showsPlaces(session) && isPersonsTurn(match)) announce(`${turnInWords(match)}.`);
}

function celebrate({ state, events }: Step): void {
  const people = state.run.game.seats.filter(({ player }) => player === 'person');
  const finishers = events.flatMap((event) => (event.type === 'finish' ? event.colour : []));
  if (!people.some(({ colour }) => finishers.includes(colour))) return;
  playFanfare();
  vibrate(30, 60, 30);
}

export function usePlay(session: CheckersSession): Play {
  const [played, setPlayed] = useState<{ move: Move | undefined; jumps: number }>();

  function play(action: string): void {
    const events = session.play(action);
    setPlayed({ move: moveAmong(events), jumps: session.jumps.value });
    for (const event of events) announce(eventInWords(event));
    announceTurn(session);
    celebrate({ state: matchOf(session.state.value), events });
  }

  return { play, arriving: played?.jumps === session.jumps.value ? played.move : undefined };
}
