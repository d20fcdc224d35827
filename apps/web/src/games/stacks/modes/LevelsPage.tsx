import './levels.css';
import { range } from '@sixfold/engine';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { Button } from '../../../platform/ui/Button';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { byClaim } from '../../../runtime/session/saved-session';
import { gamesInProgress } from '../../../runtime/storage/queries';
import { isStacks, type StacksSummary } from '../../../runtime/storage/ranking';
import { useStored } from '../../shared/use-stored';
import { unlockedLevel } from '../new-game';
import { LevelStop } from './LevelStop';
import { modesText } from './text';

/** The road has no end, so a stretch around the next level is drawn, and more on request. */
const STRETCH = { behind: 30, ahead: 12 };

function LevelMap({ games }: { games: readonly StacksSummary[] }): VNode {
  const [{ behind, ahead }, show] = useState(STRETCH);
  const road = useRef<HTMLOListElement>(null);
  const first = Math.max(1, unlockedLevel() - behind);
  const levels = range(unlockedLevel() + ahead - first + 1).map((index) => first + index);
  const gameOn = (level: number): StacksSummary | undefined =>
    games.find(({ game, ranked }) => ranked && game.mode === 'level' && game.level === level);

  useEffect(() => {
    road.current?.querySelector('[aria-current]')?.scrollIntoView({ block: 'center' });
  }, []);

  return (
    <div class="level-map column">
      {first > 1 && (
        <Button onClick={() => show({ behind: behind * 2, ahead })}>
          {modesText.value.earlier}
        </Button>
      )}
      <ol ref={road} class="plain-list" start={first}>
        {levels.map((level) => (
          <LevelStop key={level} level={level} pointsSoFar={gameOn(level)?.main.result.points} />
        ))}
      </ol>
      <Button onClick={() => show({ behind, ahead: ahead + STRETCH.ahead })}>
        {modesText.value.further}
      </Button>
    </div>
  );
}

export default function LevelsPage(): VNode {
  const games = useStored(gamesInProgress);
  const play = (
    <Button look="primary" icon="play" to="/stacks/level">
      {common.value.play}
    </Button>
  );
  return (
    <Screen title={common.value.modes.level} parent="/stacks" class="levels" actions={play}>
      {games && <LevelMap games={games.filter(isStacks).sort(byClaim)} />}
    </Screen>
  );
}
