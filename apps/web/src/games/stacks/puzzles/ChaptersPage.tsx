import './chapters.css';
import { sum } from '@sixfold/engine';
import { type Chapter, CHAPTERS } from '@sixfold/engine/stacks/puzzles';
import type { VNode } from 'preact';
import { Link } from '../../../platform/navigation/Link';
import { Button } from '../../../platform/ui/Button';
import { COLOURS } from '../../../platform/ui/colours';
import { Icon } from '../../../platform/ui/Icon';
import { Screen } from '../../../platform/ui/Screen';
import { Stars } from '../../../platform/ui/Stars';
import { common } from '../../../platform/ui/text';
import { records } from '../../../runtime/device';
import { gamesInProgress } from '../../../runtime/storage/queries';
import { isStacks } from '../../../runtime/storage/ranking';
import { useStored } from '../../shared/use-stored';
import { lockText } from './lock-text';
import { text } from './text';
import { lockOf, nextPuzzle, starsOfPuzzle } from './unlocking';

/** The colours that stand out on a card. */
const BADGE_COLOURS = COLOURS.slice(0, 6);

function StarCount({ puzzles }: Pick<Chapter, 'puzzles'>): VNode {
  const won = sum(puzzles.map((puzzle) => starsOfPuzzle(records.value, puzzle)));
  const all = 3 * puzzles.length;
  return (
    <span class="chapter-stars figure" role="img" aria-label={text.value.starsWon(won, all)}>
      <Icon name="star" />
      {won}/{all}
    </span>
  );
}

function PuzzleTile({ puzzle, isCurrent }: { puzzle: number; isCurrent: boolean }): VNode {
  const stars = starsOfPuzzle(records.value, puzzle);
  return (
    <li>
      <Link
        class={isCurrent ? 'button primary' : 'button'}
        to={`/stacks/puzzle?puzzle=${puzzle}`}
        aria-label={`${common.value.puzzle(puzzle)}, ${common.value.stars(stars)}`}
      >
        {puzzle}
        <Stars count={stars} />
      </Link>
    </li>
  );
}

function ChapterCard({ chapter, current }: { chapter: Chapter; current: number }): VNode {
  const index = CHAPTERS.indexOf(chapter);
  const { name, idea } = text.value.chapters[chapter.idea];
  const lock = lockOf(records.value, chapter);
  const isNextToOpen = lock && !lockOf(records.value, lock.previous);
  return (
    <li class={`chapter card column ${lock ? 'locked' : ''}`}>
      <header>
        <span
          class="chapter-badge figure"
          data-colour={BADGE_COLOURS[index % BADGE_COLOURS.length]}
        >
          {lock ? <Icon name="lock" /> : index + 1}
        </span>
        <h2>{name}</h2>
        {!lock && <StarCount puzzles={chapter.puzzles} />}
        <p class="soft">{idea}</p>
      </header>
      {lock ? (
        <p class={isNextToOpen ? 'chapter-lock small' : 'unseen'}>{lockText(lock)}</p>
      ) : (
        <ol class="plain-list">
          {chapter.puzzles.map((puzzle) => (
            <PuzzleTile key={puzzle} puzzle={puzzle} isCurrent={puzzle === current} />
          ))}
        </ol>
      )}
    </li>
  );
}

/** The puzzle last played and not finished, or else the next to solve. Nothing until it is known. */
function useCurrentPuzzle(): number | undefined {
  const games = useStored(gamesInProgress)?.filter(isStacks);
  const begun = games?.flatMap(({ game }) => (game.mode === 'puzzle' ? game.puzzle : []));
  return begun && (begun[0] ?? nextPuzzle(records.value) ?? 1);
}

export default function ChaptersPage(): VNode {
  const current = useCurrentPuzzle();
  return (
    <Screen
      title={common.value.modes.puzzle}
      parent="/stacks"
      layout="wide"
      actions={<StarCount puzzles={CHAPTERS.flatMap(({ puzzles }) => puzzles)} />}
    >
      {current !== undefined && (
        <>
          <Button
            class="chapters-play"
            look="primary"
            icon="play"
            to={`/stacks/puzzle?puzzle=${current}`}
          >
            {text.value.carryOn(current)}
          </Button>
          <ol class="chapters plain-list">
            {CHAPTERS.map((chapter) => (
              <ChapterCard key={chapter.idea} chapter={chapter} current={current} />
            ))}
          </ol>
        </>
      )}
    </Screen>
  );
}
