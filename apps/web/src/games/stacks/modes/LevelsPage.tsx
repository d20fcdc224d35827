import './levels.css';
import { range } from '@sixfold/engine';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { slotOf } from '../../shared/stacks';
import { Button } from '../../../platform/ui/Button';
import { Screen } from '../../../platform/ui/Screen';
import { common } from '../../../platform/ui/text';
import { unlockedLevel } from '../new-game';
import { LevelStop } from './LevelStop';
import { type SavedGame, useSavedGames } from './saved-games';
import { modesText } from './text';

/** The road has no end, so a stretch around the next level is drawn, and more on request. */
const STRETCH = { behind: 30, ahead: 12 };

function LevelMap({ saved }: { saved: SavedGame | undefined }): VNode {
  const [{ behind, ahead }, show] = useState(STRETCH);
  const road = useRef<HTMLOListElement>(null);
  const first = Math.max(1, unlockedLevel() - behind);
  const levels = range(unlockedLevel() + ahead - first + 1).map((index) => first + index);
  const savedLevel = saved?.game.mode === 'level' ? saved.game.level : undefined;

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
          <LevelStop
            key={level}
            level={level}
            pointsSoFar={level === savedLevel ? saved?.result.points : undefined}
          />
        ))}
      </ol>
      <Button onClick={() => show({ behind, ahead: ahead + STRETCH.ahead })}>
        {modesText.value.further}
      </Button>
    </div>
  );
}

export default function LevelsPage(): VNode {
  const saved = useSavedGames();
  const play = (
    <Button look="primary" icon="play" to="/stacks/level">
      {common.value.play}
    </Button>
  );
  return (
    <Screen title={common.value.modes.level} parent="/stacks" class="levels" actions={play}>
      {saved && <LevelMap saved={saved.get(slotOf('level'))} />}
    </Screen>
  );
}
