import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as z from 'zod/mini';
import type { SignedIn } from '../../runtime/sync/account';
import { command, request } from '../../runtime/sync/client';
import { waitingRuns } from '../../runtime/sync/waiting';
import { Button } from '../../platform/ui/Button';
import { confirm } from '../../platform/ui/confirm';
import { downloadJson } from '../../platform/ui/download';
import { notify } from '../../platform/ui/notices';
import { Problem } from './fields';
import { PinDialog } from './PinDialog';
import { deleteAccount, signOut } from './signing';
import { text } from './text';
import { useAttempt } from './use-attempt';

/** The file is the server's word, whole: it may hold more than this version knows of. */
const exportSchema = z.looseObject({ version: z.number() });
const EXPORT_TIMEOUT_MS = 300_000;

async function exportData(player: SignedIn): Promise<void> {
  const options = { player, timeoutMs: EXPORT_TIMEOUT_MS };
  const data = await request('GET me/export', exportSchema, options);
  const json = JSON.stringify(data, null, 2);
  downloadJson('sixfold-account', new Blob([json], { type: 'application/json' }));
}

async function signOutElsewhere(player: SignedIn): Promise<void> {
  await command('POST sign-out-elsewhere', { player });
  notify(text.value.signedOutElsewhere);
}

async function askToDelete(player: SignedIn): Promise<void> {
  const { deleteTitle: title, deleteWarning: message, deleteForGood: action } = text.value;
  if (!(await confirm({ title, message, action, dangerous: true }))) return;
  await deleteAccount(player);
  notify(text.value.deleted);
}

async function askToSignOut(): Promise<void> {
  const words = text.value;
  const unsent = waitingRuns.value.length;
  const message = `${words.signOutWarning} ${unsent > 0 ? words.unsentStay(unsent) : ''}`;
  if (await confirm({ title: words.signOutTitle, message, action: words.signOut })) signOut();
}

export function SignOutButton(): VNode {
  return (
    <Button icon="leave" onClick={() => void askToSignOut()}>
      {text.value.signOut}
    </Button>
  );
}

export function AccountActions({ player }: { player: SignedIn }): VNode {
  const [changingPin, setChangingPin] = useState(false);
  const { busy, failure, attempt } = useAttempt();
  const words = text.value;
  const doing = (work: typeof exportData): { disabled: boolean; onClick: () => void } => ({
    disabled: busy,
    onClick: () => attempt(() => work(player)),
  });

  return (
    <>
      <div class="account-actions">
        <Button icon="lock" onClick={() => setChangingPin(true)}>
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
      {changingPin && <PinDialog player={player} onClose={() => setChangingPin(false)} />}
    </>
  );
}
