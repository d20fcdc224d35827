import './account.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { reasonFor } from '../../games/shared/failure-message';
import { deletedName, online } from '../../games/shared/online';
import { onlineText } from '../../games/shared/online-text';
import { failureOf } from '../../platform/browser/failure';
import { onReturn } from '../../platform/browser/on-return';
import { EmptyState } from '../../platform/ui/EmptyState';
import { Icon } from '../../platform/ui/Icon';
import { Screen } from '../../platform/ui/Screen';
import { isSignedIn } from '../../runtime/account';
import { account } from '../../runtime/device';
import { AccountActions, KeepGamesButton, SignOutButton } from './AccountActions';
import { EntryForm } from './EntryForm';
import { Profile, RefusedRuns } from './Profile';
import { text } from './text';

/**
 * Who may sign up, as `/api/health` says, or `no_server`. Nobody should fill in a form that has
 * nowhere to go. Until there is an answer, the server is taken to be open.
 */
function useDoor(): string {
  const [door, setDoor] = useState('open');
  const isMissing = useRef(false);
  isMissing.current = door === 'no_server';
  useEffect(() => {
    function ask(): void {
      online.call('health', {}).then(
        ({ signUp = 'open' }) => setDoor(signUp),
        (error: unknown) => setDoor(failureOf(error).code === 'no_server' ? 'no_server' : 'open'),
      );
    }
    ask();
    // Only a verdict of no server is looked at again, so that a form never vanishes on a return.
    return onReturn(() => isMissing.current && ask());
  }, []);
  return door;
}

function Entrance(): VNode {
  const hasLapsed = account.value !== null;
  // It has been read by the time that the player leaves.
  useEffect(() => () => void (deletedName.value = ''), []);
  const door = useDoor();
  if (door === 'no_server') return <EmptyState icon="cloud" message={reasonFor('no_server')} />;
  return (
    <>
      {hasLapsed && (
        <p class="account-warning">
          <Icon name="warning" />
          {reasonFor('signed_out')} {text.value.lapsed}
        </p>
      )}
      {deletedName.value && (
        <p class="account-warning" role="status">
          <Icon name="warning" />
          {onlineText.value.accountGone(deletedName.value)}
        </p>
      )}
      <EntryForm key={hasLapsed} door={door} />
      {account.value && <KeepGamesButton lapsed={account.value} />}
      {hasLapsed && <SignOutButton />}
      <WatchingNote />
    </>
  );
}

function WatchingNote(): VNode {
  return <p class="account-note soft small">{text.value.watching}</p>;
}

export default function AccountPage(): VNode {
  const player = account.value;
  return (
    // A new screen on signing in or out, whose heading takes the focus from the vanished button.
    <Screen key={player?.token} title={text.value.title} parent="/" class="account">
      {isSignedIn(player) ? (
        <>
          <Profile player={player} />
          <RefusedRuns />
          <AccountActions player={player} />
          <WatchingNote />
        </>
      ) : (
        <Entrance />
      )}
    </Screen>
  );
}
