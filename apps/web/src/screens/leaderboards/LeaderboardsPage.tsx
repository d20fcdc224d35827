import './leaderboards.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { failureMessage } from '../../games/shared/failure-message';
import { formatRelative } from '../../platform/i18n/format';
import { address, navigate } from '../../platform/navigation/address';
import { Button } from '../../platform/ui/Button';
import { EmptyState } from '../../platform/ui/EmptyState';
import { Icon } from '../../platform/ui/Icon';
import { Screen } from '../../platform/ui/Screen';
import { common } from '../../platform/ui/text';
import { account } from '../../runtime/device';
import OutboxIndicator from '../shared/OutboxIndicator';
import { FilterBar } from './FilterBar';
import { currentFilters, type Filters, requestFor } from './filters';
import { openFilters } from './opening';
import { Ranking } from './Ranking';
import { text } from './text';
import { useLeaderboard } from './use-leaderboard';

function NobodyYet({ filters: { mode, date } }: { filters: Filters }): VNode {
  if (date !== undefined) return <EmptyState icon="trophy" message={text.value.nobodyThen} />;
  return (
    <EmptyState icon="trophy" message={text.value.nobodyYet}>
      <Button look="primary" icon="play" to={`/stacks/${mode === 'level' ? 'levels' : mode}`}>
        {common.value.play}
      </Button>
    </EmptyState>
  );
}

function WhyNoRow({ reason }: { reason: string | undefined }): VNode | null {
  if (reason !== 'daily_closed' && reason !== 'no_points') return null;
  return (
    <p class="leaderboards-reason small" role="status">
      <Icon name="help" />
      {text.value.unranked[reason]}
    </p>
  );
}

function Board({ filters }: { filters: Filters }): VNode {
  const { copy, failure, isSettled, refresh } = useLeaderboard(requestFor(filters));
  const age = copy && text.value.age(formatRelative(Math.min(0, copy.fetchedAt - Date.now())));

  return (
    <div class="leaderboards-board column" aria-busy={!isSettled}>
      {failure && !copy && (
        <EmptyState icon="cloud" message={failureMessage(failure)}>
          {failure.code !== 'no_server' && <Button onClick={refresh}>{common.value.retry}</Button>}
        </EmptyState>
      )}
      {copy && failure && (
        <p class="leaderboards-stale small" role="status">
          <Icon name="cloud" />
          <span>
            {failureMessage(failure)} {age}
          </span>
          <Button look="quiet" icon="restart" label={common.value.retry} onClick={refresh} />
        </p>
      )}
      {!isSettled && <p class="leaderboards-waiting soft small">{age ?? text.value.loading}</p>}
      <WhyNoRow reason={copy?.board.unranked} />
      {copy?.board.entries[0] && <Ranking board={copy.board} filters={filters} />}
      {copy?.board.entries.length === 0 && <NobodyYet filters={filters} />}
      {copy && account.value === null && (
        <Button class="leaderboards-join" icon="person" to="/account">
          {text.value.join}
        </Button>
      )}
    </div>
  );
}

export default function LeaderboardsPage(): VNode {
  const [opened, setOpened] = useState<{ date: string | undefined }>();

  /** The address keeps only the date, so that coming back from a replay undoes no choice. */
  function showDate(date: string | undefined): void {
    setOpened({ date });
    navigate(date ? `/leaderboards?date=${date}` : '/leaderboards', { replace: true });
  }
  useEffect(() => {
    let wanted = true;
    void openFilters(address.peek().query).then((date) => wanted && showDate(date));
    return () => {
      wanted = false;
    };
  }, []);

  const filters = opened && currentFilters(opened.date);
  return (
    <Screen
      title={common.value.leaderboards}
      parent="/"
      class="leaderboards"
      actions={<Button icon="person" label={text.value.account} to="/account" />}
    >
      {filters && (
        <>
          <div class="leaderboards-side column">
            <FilterBar filters={filters} onDate={showDate} />
            <OutboxIndicator />
          </div>
          <Board filters={filters} />
        </>
      )}
    </Screen>
  );
}
