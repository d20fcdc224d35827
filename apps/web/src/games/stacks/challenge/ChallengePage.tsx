import type { VNode } from 'preact';
import { stacksRules, type StacksSession } from '../../shared/stacks';
import { formatNumber } from '../../../platform/i18n/format';
import type { Address } from '../../../platform/navigation/address';
import { reviewText } from '../../shared/text';
import { gameText } from '../../../runtime/storage/run';
import { openSession } from '../../../runtime/session/saved-session';
import { useSession } from '../../shared/use-session';
import { common } from '../../../platform/ui/text';
import { Gauge, Gauges } from '../play/Hud';
import { usePlay } from '../play/play';
import { PlayScreen } from '../play/PlayScreen';
import { findLinked, type Found } from '../review/find-game';
import { GameAtAddress } from '../review/GameAtAddress';
import { coachText } from '../review/text';
import type { Timeline } from '../review/timeline';
import { titleOf } from '../words';
import { SideBySide } from './SideBySide';

const SLOT = 'stacks/challenge';

async function findChallenge({ fragment }: Address): Promise<Found> {
  const found = await findLinked(fragment);
  const isPuzzle = 'timeline' in found && found.timeline.run.game.mode === 'puzzle';
  return isPuzzle ? { fault: reviewText.value.faults.damaged } : found;
}

function ChallengeGame({ session, theirs }: { session: StacksSession; theirs: Timeline }): VNode {
  const play = usePlay(session);
  const words = coachText.value;
  const { actions, points } = session.state.value;
  const toBeat = theirs.end.points;
  const title = `${words.challenge} · ${titleOf(theirs.run.game)}`;
  const restart = (): void => session.restart(theirs.run.game);

  if (play.finished.value) {
    return <SideBySide title={title} run={session.run()} theirs={theirs} onPlayAgain={restart} />;
  }
  const gauges = (
    <>
      <Gauges play={play} />
      <Gauge label={words.toBeat} share={points / Math.max(1, toBeat)}>
        {formatNumber(toBeat)}
      </Gauge>
    </>
  );
  return (
    <PlayScreen
      play={play}
      title={title}
      parent="/stacks"
      unranked
      gauges={gauges}
      advice={actions === 0 ? words.sameHands(common.value.points(toBeat)) : undefined}
      onRestart={restart}
    />
  );
}

/** Saved like any game, so that the link picks it up again, but never ranked: the seed is known. */
function Challenge({ theirs }: { theirs: Timeline }): VNode | null {
  const { run } = theirs;
  const session = useSession(SLOT, () =>
    openSession(stacksRules, {
      slot: SLOT,
      ranked: false,
      newGame: () => run.game,
      resumes: (game) => gameText({ ...run, game }) === gameText(run),
    }),
  );
  return session ? <ChallengeGame key={session} session={session} theirs={theirs} /> : null;
}

export default function ChallengePage(): VNode {
  return (
    <GameAtAddress page="/stacks/challenge" title={coachText.value.challenge} find={findChallenge}>
      {({ timeline }) => <Challenge theirs={timeline} />}
    </GameAtAddress>
  );
}
