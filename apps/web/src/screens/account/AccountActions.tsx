import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { online } from '../../games/shared/online';
import { Button } from '../../platform/ui/Button';
import { confirm } from '../../platform/ui/confirm';
import { downloadJson } from '../../platform/ui/download';
import { notify } from '../../platform/ui/notices';
import type { Account, SignedIn } from '../../runtime/account';
import { useOutbox } from '../shared/use-outbox';
import { Problem } from './fields';
import { NicknameDialog } from './NicknameDialog';
import { PinDialog } from './PinDialog';
import { text } from './text';
import { useAttempt } from './use-attempt';

const EXPORT_TIMEOUT_MS = 300_000;

async function exportData(player: SignedIn): Promise<void> {
  const data = await online.call('exportAccount', { player, timeoutMs: EXPORT_TIMEOUT_MS });
  const json = JSON.stringify(data, null, 2);
  downloadJson('sixfold-account', new Blob([json], { type: 'application/json' }));
}

async function signOutElsewhere(player: SignedIn): Promise<void> {
  await online.call('signOutElsewhere', { player });
  notify(text.value.signedOutElsewhere);
}

async function askToDelete(player: SignedIn): Promise<void> {
  const { deleteTitle: title, deleteWarning: message, deleteForGood: action } = text.value;
  if (!(await confirm({ title, message, action, dangerous: true }))) return;
  await online.deleteAccount(player);
  notify(text.value.deleted);
}

async function askToSignOut(unsent: number): Promise<void> {
  const words = text.value;
  const message = `${words.signOutWarning} ${unsent > 0 ? words.unsentStay(unsent) : ''}`;
  if (await confirm({ title: words.signOutTitle, message, action: words.signOut }))
    online.signOut();
}

export function SignOutButton(): VNode {
  const unsent = useOutbox()?.waiting ?? 0;
  return (
    <Button icon="leave" onClick={() => void askToSignOut(unsent)}>
      {text.value.signOut}
    </Button>
  );
}

/** A device that was signed out before its account was deleted cannot be told of that. */
export function KeepGamesButton({ lapsed }: { lapsed: Account }): VNode {
  const { keepGames: title, keepGamesWarning: message, keep: action } = text.value;
  async function ask(): Promise<void> {
    if (await confirm({ title, message, action })) await online.leaveGamesToGuest(lapsed);
  }
  // Storage has warned the player if it failed.
  return (
    <Button icon="devices" onClick={() => void ask().catch(() => undefined)}>
      {title}
    </Button>
  );
}

export function AccountActions({ player }: { player: SignedIn }): VNode {
  const [changing, setChanging] = useState<'nickname' | 'pin'>();
  const stopChanging = (): void => setChanging(undefined);
  const { busy, failure, attempt } = useAttempt();
  const words = text.value;
  const doing = (work: typeof exportData): { disabled: boolean; onClick: () => void } => ({
    disabled: busy,
    onClick: () => attempt(() => work(player)),
  });

  return (
    <>
      <div class="account-actions">
        <Button icon="person" onClick={() => setChanging('nickname')}>
          {words.changeNickname}
        </Button>
        <Button icon="lock" onClick={() => setChanging('pin')}>
          {words.changePin}
        </Button>
        <Button icon="download" {...doing(exportData)}>
          {words.exportData}
        </Button>
        <SignOutButton />
        <Button icon="devices" {...doing(signOutElsewhere)}>
          {words.signOutElsewhere}
        </Button>
        <Button look="danger" icon="bin" {...doing(askToDelete)}>
          {words.deleteAccount}
        </Button>
      </div>
      <Problem failure={failure} />
      {changing === 'nickname' && <NicknameDialog player={player} onClose={stopChanging} />}
      {changing === 'pin' && <PinDialog player={player} onClose={stopChanging} />}
    </>
  );
}
