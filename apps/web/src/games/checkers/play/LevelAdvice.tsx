import { type CheckersGame, type Level, LEVELS } from '@sixfold/engine/checkers';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type CheckersResult, checkersRules } from '../../shared/checkers';
import { readHistory } from '../../../runtime/storage/history';
import { Button } from '../../../platform/ui/Button';
import { common } from '../../../platform/ui/text';
import { useThought } from '../../../platform/worker/use-thought';
import { text } from '../text';
import type { CheckersSession } from './session';
import { suggestedLevel } from './streak';

/** Enough to find a streak among games that were left or shared with other people. */
const LOOK_BACK = 20;

async function latestResults(session: CheckersSession): Promise<CheckersResult[]> {
  await session.saved();
  const query = { kind: checkersRules.kind, limit: LOOK_BACK };
  const history = await readHistory<CheckersGame, CheckersResult>(query);
  const results = history.filter(({ over }) => over).map(({ result }) => result);
  // A game that could be played on is not in the history yet.
  const steps = session.state.value;
  if (checkersRules.isOver(steps)) return results;
  return [checkersRules.result(steps, session.game.value), ...results];
}

interface LevelAdviceProps {
  session: CheckersSession;
  onAccept: (level: Level) => void;
}

export function LevelAdvice({ session, onAccept }: LevelAdviceProps): VNode | null {
  const [level, setLevel] = useState<Level>();
  useThought(session, async () => setLevel(suggestedLevel(await latestResults(session))));
  if (!level) return null;

  const isHarder = LEVELS.indexOf(level) > LEVELS.indexOf(session.game.value.level);
  return (
    <div class="level-advice">
      <p>{isHarder ? text.value.stepUp : text.value.stepDown}</p>
      <Button onClick={() => onAccept(level)}>
        {text.value.tryLevel(common.value.computerLevels[level])}
      </Button>
    </div>
  );
}
