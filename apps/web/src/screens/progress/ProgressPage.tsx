import './progress.css';
import { utcDate } from '@sixfold/api';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { dailyScores, dailyStreak } from '../../games/shared/daily-streak';
import { formatNumber } from '../../platform/i18n/format';
import { onChange } from '../../runtime/storage/changes';
import { readHistory } from '../../runtime/storage/history';
import { owner } from '../../runtime/storage/owner';
import { records } from '../../runtime/storage/records';
import type { PastGame } from '../../runtime/storage/schema';
import { Icon } from '../../platform/ui/Icon';
import type { IconName } from '../../platform/ui/icons';
import { Screen } from '../../platform/ui/Screen';
import { common } from '../../platform/ui/text';
import { Calendar } from './Calendar';
import { isCheckers, isStacks, starsIn } from './figures';
import { HistoryList } from './HistoryList';
import { ScoreGraph } from './ScoreGraph';
import { ComputerTable, RecordsTable } from './tables';
import { text } from './text';

/** Follows a sync or another tab. */
function useHistory(): PastGame[] | undefined {
  const [history, setHistory] = useState<PastGame[]>();
  useEffect(() => {
    const read = (): void => void readHistory().then(setHistory);
    read();
    return onChange((change) => {
      if (change === 'history') read();
    });
  }, [owner.value]);
  return history;
}

function Total({ icon, name, count }: { icon: IconName; name: string; count: number }): VNode {
  return (
    <li class="card">
      <Icon name={icon} />
      <span class="figure">{formatNumber(count)}</span> <span class="soft small">{name}</span>
    </li>
  );
}

function Panel({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <section class="card column" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

function Progress({ history }: { history: readonly PastGame[] }): VNode {
  const words = text.value;
  const stacksGames = history.filter(isStacks);
  const dailies = dailyScores(stacksGames);
  const today = utcDate(Date.now());
  const levels = starsIn(records.value, 'level');
  const puzzles = starsIn(records.value, 'puzzle');

  return (
    <>
      <ul class="plain-list totals">
        <Total icon="star" name={words.stars} count={levels.stars + puzzles.stars} />
        <Total icon="flag" name={words.levelsWon} count={levels.won} />
        <Total icon="hint" name={words.puzzlesSolved} count={puzzles.won} />
        <Total icon="trophy" name={words.streak} count={dailyStreak(dailies, today)} />
      </ul>
      <div class="progress-panels">
        <Panel title={words.history}>
          <HistoryList history={history} />
        </Panel>
        <Panel title={words.records}>
          <RecordsTable />
        </Panel>
        <Panel title={words.scoreOverTime}>
          <ScoreGraph history={stacksGames} />
        </Panel>
        <Panel title={common.value.modes.daily}>
          <Calendar scores={dailies} today={today} />
        </Panel>
        <Panel title={words.againstComputer}>
          <ComputerTable history={history.filter(isCheckers)} />
        </Panel>
      </div>
    </>
  );
}

export default function ProgressPage(): VNode {
  const history = useHistory();
  return (
    <Screen title={common.value.progress} parent="/" layout="wide">
      {history && <Progress history={history} />}
    </Screen>
  );
}
