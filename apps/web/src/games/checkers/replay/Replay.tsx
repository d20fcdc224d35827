import '../table/table.css';
import './replay.css';
import { at } from '@sixfold/engine';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { allowSound } from '../../../platform/feedback/sound';
import { announce } from '../../../platform/ui/LiveRegion';
import { Screen } from '../../../platform/ui/Screen';
import type { CheckersReview, Miss } from '../../../platform/worker/checkers';
import { think } from '../../../platform/worker/think';
import { useThought } from '../../../platform/worker/use-thought';
import { ReplayControls } from '../../shared/ReplayControls';
import { reviewText } from '../../shared/text';
import { Board } from '../board/Board';
import { moveDuration } from '../board/hop';
import { matchOf, type Steps } from '../steps';
import { lastMoves, moveAmong } from '../table/last-moves';
import { Seats, type Viewer } from '../table/Seats';
import { eventInWords } from '../words';
import { MissedLadders, missInWords } from './MissedLadders';
import { Race } from './Race';
import { ShareGame } from './ShareGame';
import { coachText } from './text';

const PAUSE_MS = 450;

interface View {
  readonly step: number;
  /** Reached by one step forward, so the move is seen hopping. */
  readonly hops?: boolean;
  readonly miss?: Miss;
}

function captionOf(steps: Steps, { step, miss }: View): string {
  if (miss) return missInWords(miss);
  return at(steps, step).events.map(eventInWords).join(' ') || coachText.value.start;
}

export function Replay({ steps, viewer }: { steps: Steps; viewer: Viewer }): VNode {
  const [view, setView] = useState<View>({ step: 0 });
  const [review, setReview] = useState<CheckersReview>();
  const { step, miss } = view;
  const { state: match, events } = at(steps, step);
  const { run } = matchOf(steps);
  const move = moveAmong(events);
  const hasPeople = run.game.seats.some(({ player }) => player === 'person');

  useThought(run, async (played, cancel) => {
    setReview(await think('checkersReview', [played], cancel));
  });

  function show(next: View): void {
    setView(next);
    announce(captionOf(steps, next));
  }

  function showMiss(chosen: Miss): void {
    show({ step: chosen.step, miss: chosen });
    document.querySelector('.star-stage')?.scrollIntoView({ block: 'nearest' });
  }

  const goTo = (next: number): void => show({ step: next, hops: next === step + 1 });

  return (
    <Screen
      title={reviewText.value.replay}
      parent="/"
      layout="board"
      class="star-table checkers-replay"
      actions={<ShareGame run={run} iconOnly />}
    >
      <Seats match={match} viewer={viewer} />
      <Board
        position={match.position}
        trails={miss ? [] : lastMoves(steps.slice(0, step + 1))}
        arriving={view.hops ? move : undefined}
        advice={miss?.ladder}
      />
      <div class="beside" onClickCapture={allowSound}>
        <p class="replay-caption small">{captionOf(steps, view)}</p>
        <ReplayControls
          step={step}
          last={steps.length - 1}
          onStep={goTo}
          pauseMs={PAUSE_MS + (move ? moveDuration(move) : 0)}
        />
        {review && hasPeople && (
          <MissedLadders misses={review.misses} shown={miss} onShow={showMiss} />
        )}
        {review && <Race review={review} step={step} onPick={goTo} />}
      </div>
    </Screen>
  );
}
