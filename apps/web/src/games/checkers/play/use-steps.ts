import type { Step } from '@sixfold/engine/checkers';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playFanfare } from '../../../platform/feedback/sound';
import { vibrate } from '../../../platform/feedback/vibration';
import { announce } from '../../../platform/ui/LiveRegion';
import { namesIn } from '../../shared/checkers-seats';
import { matchOf } from '../steps';
import { stepInWords } from '../words';
import { type CheckersSession, showsPlaces } from './session';
import { turnInWords } from './Status';
import { isPersonsTurn } from './use-computer';

export function announceTurn(session: CheckersSession): void {
  const match = matchOf(session.state.value);
  const { turn } = match.position;
  if (!turn || showsPlaces(session) || !isPersonsTurn(match)) return;
  announce(`${turnInWords(match, turn, namesIn(session.saved.value.notes)[turn])}.`);
}

function cheerFinishers({ state, events }: Step): void {
  const people = state.run.game.seats.filter(({ player }) => player === 'person');
  const finishers = events.flatMap((event) => (event.type === 'finish' ? event.colour : []));
  if (!people.some(({ colour }) => finishers.includes(colour) && !state.resigned.includes(colour)))
    return;
  playFanfare();
  vibrate(30, 60, 30);
}

interface FreshStep {
  /** The step that has just led to the position, if one has. */
  readonly step: Step | undefined;
  /** Keeps it from being played out a second time. */
  readonly forget: () => void;
}

/** Says what happens, whoever moves. */
export function useSteps(session: CheckersSession): FreshStep {
  const [fresh, setFresh] = useState<Step>();
  useLayoutEffect(
    () =>
      session.onStep(({ state, events }) => {
        const step = events.length > 0 ? state.at(-1) : undefined;
        setFresh(step);
        if (!step) return;
        for (const sentence of stepInWords(step, namesIn(session.saved.value.notes)))
          announce(sentence);
        announceTurn(session);
        cheerFinishers(step);
      }),
    [session],
  );
  return { step: fresh, forget: () => setFresh(undefined) };
}
