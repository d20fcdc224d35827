import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { formatDate } from '../../platform/i18n/format';
import type { SignedIn } from '../../runtime/sync/account';
import { failureMessage, reasonFor } from '../../games/shared/failure-message';
import { sync } from '../../runtime/sync/sync';
import { onlineText } from '../../games/shared/online-text';
import { refusedRuns, setback, waitingRuns } from '../../runtime/sync/waiting';
import { Button } from '../../platform/ui/Button';
import { Icon } from '../../platform/ui/Icon';
import { common } from '../../platform/ui/text';
import { text } from './text';

function SyncStatus(): VNode {
  const [syncing, setSyncing] = useState(true);
  function syncNow(): void {
    setSyncing(true);
    void sync().then(() => setSyncing(false));
  }
  useEffect(syncNow, []);

  const count = waitingRuns.value.length;
  const failure = setback.value;
  const isDone = !syncing && count === 0 && !failure;
  return (
    <>
      <p class="account-status soft" role="status">
        <Icon name={isDone ? 'check' : 'cloud'} />
        <span>
          {isDone && text.value.upToDate}
          {count > 0 && `${onlineText.value.waiting(count)}. `}
          {syncing ? text.value.syncing : failure && failureMessage(failure)}
        </span>
      </p>
      {failure && (
        <Button icon="restart" disabled={syncing} onClick={syncNow}>
          {common.value.retry}
        </Button>
      )}
    </>
  );
}

export function Profile({ player }: { player: SignedIn }): VNode {
  return (
    <section class="account-profile card column">
      <span class="account-badge">
        <Icon name="person" />
      </span>
      <h2>
        <bdi translate={false}>{player.name}</bdi>
      </h2>
      <SyncStatus key={player.id} />
      <Button look="primary" icon="trophy" to="/leaderboards">
        {common.value.leaderboards}
      </Button>
    </section>
  );
}

export function RefusedRuns(): VNode | null {
  if (refusedRuns.value.length === 0) return null;
  return (
    <section class="card column">
      <h2>{text.value.refused}</h2>
      <p class="soft small">{text.value.refusedStay}</p>
      <ul class="plain-list column">
        {refusedRuns.value.map(({ id, run, playedAt, refused = '' }) => (
          <li key={id}>
            <b>
              {common.value.modes[run.game.mode]}, {formatDate(playedAt)}
            </b>
            <p>{reasonFor(refused)}</p>
          </li>
        ))}
      </ul>
    </section>
  );
}
