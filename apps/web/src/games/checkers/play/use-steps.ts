import type { Move, Step } from '@sixfold/engine/checkers';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playFanfare } from '../../../platform/feedback/sound';
import { vibrate } from '../../../platform/feedback/vibration';
import { announce } from '../../../platform/ui/LiveRegion';
import { matchOf } from '../steps';
import { moveAmong } from '../table/last-moves';
import { eventInWords } from '../words';
import { type CheckersSession, showsPlaces } from './session';
import { turnInWords } from './Status';
import { isPersonsTurn } from './use-computer';

export function announceTurn(session: CheckersSession): void {
  const match = matchOf(session.state.value);
  if (!showsPlaces(session) && isPersonsTurn(match)) announce(`${turnInWords(match)}.`);
}

function celebrate({ state, events }: Step): void {
  const people = state.run.game.seats.filter(({ player }) => player === 'person');
  const finishers = events.flatMap((event) => (event.type === 'finish' ? event.colour : []));
  if (!people.some(({ colour }) => finishers.includes(colour) && !state.resigned.includes(colour)))
    return;
  playFanfare();
  vibrate(30, 60, 30);
}

/** Says what happens, whoever moves. Gives the move that has just led to the position, if one has. */
export function useSteps(session: CheckersSession): Move | undefined {
  const [arriving, setArriving] = useState<Move>();
  useLayoutEffect(
    () =>
      session.onStep(({ state, events }) => {
        setArriving(moveAmong(events));
        if (events.length === 0) return;
        for (const event of events) announce(eventInWords(event));
        announceTurn(session);
        celebrate({ state: matchOf(state), events });
      }),
    [session],
  );
  return arriving;
}
