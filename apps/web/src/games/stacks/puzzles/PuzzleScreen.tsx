import './puzzle.css';
import type { State } from '@sixfold/engine/stacks';
import { type Chapter, puzzleOf } from '@sixfold/engine/stacks/puzzles';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Button } from '../../../platform/ui/Button';
import { announce } from '../../../platform/ui/LiveRegion';
import { notify } from '../../../platform/ui/notices';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { records } from '../../../runtime/device';
import { usePlay } from '../play/play';
import { PlaySurface } from '../play/PlaySurface';
import { Tool } from '../play/Tools';
import type { StacksSession } from '../session';
import { PuzzleGauges } from './PuzzleGauges';
import { Solved } from './Solved';
import { text } from './text';
import { chapterOf, openChapters } from './unlocking';
import { hintWords, useHint } from './use-hint';

function deadEndWords({ status, ending }: State): string | undefined {
  if (status !== 'over') return undefined;
  return ending === 'board-full' ? text.value.boardFull : text.value.noStacksLeft;
}

function ideaWords({ idea }: Chapter): string {
  return text.value.chapters[idea].idea;
}

/** Tells of a chapter that has opened, once the cascade that opened it is over. */
function useChapterNews(isAtRest: boolean): void {
  const open = openChapters(records.value);
  const known = useRef(open);
  useEffect(() => {
    if (!isAtRest) return;
    const opened = open.find((chapter) => !known.current.includes(chapter));
    if (opened) notify(text.value.opened(text.value.chapters[opened.idea].name));
    known.current = open;
  }, [isAtRest, open.length]);
}

export function PuzzleScreen({ session }: { session: StacksSession }): VNode {
  const state = session.state.value;
  const number = state.game.mode === 'puzzle' ? state.game.puzzle : 0;
  const puzzle = puzzleOf(number);
  const chapter = chapterOf(number);
  if (!puzzle || !chapter) throw new RangeError(`There is no puzzle ${number}.`);

  const words = text.value;
  const play = usePlay(session);
  const { hint, thinking, ask } = useHint(session, puzzle);
  const finished = play.finished.value;
  const won = state.status === 'won';
  const deadEnd = finished ? deadEndWords(state) : undefined;
  const idea = state.placed === 0 ? ideaWords(chapter) : undefined;
  const toUndo = hint?.undo || 1;

  useChapterNews(!play.playback.busy.value);
  useEffect(() => announce(`${common.value.puzzle(number)}. ${ideaWords(chapter)}`), [number]);
  useEffect(() => {
    if (deadEnd) announce(deadEnd);
  }, [deadEnd]);

  function undo(count: number): void {
    session.undo(count);
    announce(words.undone(count));
  }

  const cannotUndo = state.actions === 0 || won;
  const tools = (
    <>
      <Tool
        icon="undo"
        label={toUndo > 1 ? `${common.value.undo} ×${toUndo}` : common.value.undo}
        badge={toUndo > 1 ? toUndo : undefined}
        urged={Boolean(hint?.undo || deadEnd)}
        disabled={cannotUndo}
        onPress={() => undo(toUndo)}
      />
      <Tool icon="hint" label={common.value.hint} disabled={thinking || won} onPress={ask} />
    </>
  );
  const actions = (
    <>
      <Button
        icon="restart"
        label={words.restart}
        disabled={cannotUndo}
        onClick={() => undo(state.actions)}
      />
      <Button icon="grid" label={words.allPuzzles} to="/stacks/puzzles" replace />
    </>
  );
  const advice = thinking ? words.thinking : (hint && hintWords(hint)) || deadEnd || idea;

  return (
    <Screen
      class="puzzle"
      title={common.value.puzzle(number)}
      parent="/stacks/puzzles"
      layout="board"
      actions={actions}
    >
      <PlaySurface
        play={play}
        gauges={<PuzzleGauges play={play} puzzle={puzzle} />}
        advice={advice}
        tools={tools}
        suggestion={hint?.move}
        panel={finished && won && <Solved session={session} number={number} puzzle={puzzle} />}
      />
    </Screen>
  );
}
