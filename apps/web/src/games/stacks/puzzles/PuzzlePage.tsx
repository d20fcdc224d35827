import type { Game } from '@sixfold/engine/stacks';
import { puzzleOf } from '@sixfold/engine/stacks/puzzles';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { slotOf, stacksRulesWith } from '../../shared/stacks';
import { address } from '../../../platform/navigation/address';
import { records } from '../../../runtime/storage/records';
import { openSession } from '../../../runtime/session/saved-session';
import { useSession } from '../../shared/use-session';
import { Button } from '../../../platform/ui/Button';
import { EmptyState } from '../../../platform/ui/EmptyState';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { useCurrentPuzzle } from './current-puzzle';
import { lockText } from './lock-text';
import { PuzzleScreen } from './PuzzleScreen';
import { text } from './text';
import { chapterOf, lockOf } from './unlocking';

const RULES = stacksRulesWith(puzzleOf);

/** One session lasts from puzzle to puzzle, so that the screen never goes blank between two. */
function OpenPuzzle({ puzzle }: { puzzle: number }): VNode | null {
  const game: Game = { mode: 'puzzle', puzzle };
  const isWanted = (other: Game): boolean => other.mode === 'puzzle' && other.puzzle === puzzle;
  const session = useSession('puzzle', () =>
    openSession(RULES, { slot: slotOf('puzzle'), newGame: () => game, resumes: isWanted }),
  );
  useLayoutEffect(() => {
    if (session && !isWanted(session.game.peek())) session.restart(game);
  }, [session, puzzle]);
  return session ? <PuzzleScreen session={session} /> : null;
}

/** The puzzle that the address names, or else the one in progress or the next to solve. */
export default function PuzzlePage(): VNode | null {
  const current = useCurrentPuzzle();
  if (current === undefined) return null;

  const puzzle = Number(address.value.query.get('puzzle') ?? current);
  const chapter = chapterOf(puzzle);
  const lock = chapter && lockOf(records.value, chapter);
  if (chapter && !lock) return <OpenPuzzle puzzle={puzzle} />;
  return (
    <Screen title={common.value.modes.puzzle} parent="/stacks/puzzles">
      <EmptyState
        icon={lock ? 'lock' : 'help'}
        message={lock ? lockText(lock) : text.value.missing}
      >
        <Button look="primary" to="/stacks/puzzles" replace>
          {text.value.allPuzzles}
        </Button>
      </EmptyState>
    </Screen>
  );
}
