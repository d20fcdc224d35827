import type { State } from '@sixfold/engine/stacks';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { slotOf, stacksRules, type StacksSession } from '../shared/stacks';
import { address, navigate } from '../../platform/navigation/address';
import { Link } from '../../platform/navigation/Link';
import type { Page } from '../../platform/navigation/pages';
import { openSession } from '../../runtime/session/saved-session';
import { useSession } from '../shared/use-session';
import { Button } from '../../platform/ui/Button';
import { confirm } from '../../platform/ui/confirm';
import { isNewcomer } from './help/first-game/learned';
import { type DealtMode, isAnotherChallenge, levelAskedFor, newGame } from './new-game';
import { personalBest, useNewRecord } from './personal-best';
import { Gauges } from './play/Hud';
import { usePlay } from './play/play';
import { PlayScreen } from './play/PlayScreen';
import { text } from './text';
import { useLazy } from '../../platform/ui/use-lazy';
import { titleOf } from './words';

function adviceFor({ actions, msAllowed }: State): ComponentChildren {
  if (actions > 0) return undefined;
  if (isNewcomer()) return <Link to="/stacks/help?learn">{text.value.learn}</Link>;
  return msAllowed === undefined ? text.value.howToPlace : text.value.clockWaits;
}

/** An untouched board gives way to the game that is due. One that was begun only does if asked. */
function useDueGame(session: StacksSession, mode: DealtMode): void {
  const { query } = address.value;

  async function follow(mayAsk: boolean): Promise<void> {
    const { game, actions } = session.state.peek();
    const level = mode === 'level' ? levelAskedFor(query) : undefined;
    const due = newGame(mode, level);
    if (address.peek().page !== `/stacks/${mode}` || !isAnotherChallenge(game, due)) return;

    const { leaveLevelTitle: title, leaveLevel } = text.value;
    const question = { title, message: leaveLevel(titleOf(game)), action: titleOf(due) };
    const asks = mayAsk && level !== undefined;
    if (actions === 0 || (asks && (await confirm(question)))) session.restart(due);
  }

  useLayoutEffect(() => {
    void follow(true);
    const onReturn = (): void => void (document.hidden || follow(false));
    document.addEventListener('visibilitychange', onReturn);
    return () => document.removeEventListener('visibilitychange', onReturn);
  }, [query]);
}

function ModeGame({ session, mode }: { session: StacksSession; mode: DealtMode }): VNode {
  const play = usePlay(session);
  const state = session.state.value;
  const { game } = state;
  const level = game.mode === 'level' ? game.level : undefined;
  const finished = play.finished.value;
  const newRecord = useNewRecord(session);
  const result = useLazy(() => import('./result/ResultDialog'), state.actions > 0, finished);
  const [resultShown, showResult] = useState(true);
  useEffect(() => showResult(true), [finished]);
  useDueGame(session, mode);

  function start(next = level): void {
    session.restart(newGame(mode, next));
    if (next !== undefined) navigate(`/stacks/level?level=${next}`, { replace: true });
  }

  const afterwards = (
    <>
      <Button look="primary" icon="restart" onClick={start}>
        {text.value.playAgain}
      </Button>
      <Button onClick={() => showResult(true)}>{text.value.result}</Button>
    </>
  );
  return (
    <PlayScreen
      play={play}
      title={titleOf(game)}
      parent="/stacks"
      gauges={<Gauges play={play} best={personalBest(mode)} />}
      advice={adviceFor(state)}
      panel={finished && afterwards}
      onRestart={start}
    >
      {finished && resultShown && result && (
        <result.ResultDialog
          play={play}
          newRecord={newRecord}
          onPlay={start}
          onClose={() => showResult(false)}
        />
      )}
    </PlayScreen>
  );
}

/** If the first game cannot be fetched, the level is played without it, this once. */
function FirstLesson({ onMissing }: { onMissing: () => void }): VNode | null {
  const lesson = useLazy(() => import('./help/first-game/FirstGame').catch(onMissing));
  return lesson ? <lesson.FirstGame /> : null;
}

/** Every mode but Puzzles: the game in progress, or a new one. */
export default function GamePage({ page }: { page: Page }): VNode | null {
  const mode = page.slice('/stacks/'.length) as DealtMode;
  const session = useSession(mode, () =>
    openSession(stacksRules, { slot: slotOf(mode), newGame: () => newGame(mode) }),
  );
  const [hasLesson, setHasLesson] = useState(true);
  const learnsFirst = mode === 'level' && session?.actions.value.length === 0 && isNewcomer();
  if (learnsFirst && hasLesson) return <FirstLesson onMissing={() => setHasLesson(false)} />;
  return session ? <ModeGame key={session} session={session} mode={mode} /> : null;
}
