import { computed } from '@preact/signals';
import { render } from 'preact';
import { address } from '../platform/navigation/address';
import { onChange } from '../runtime/storage/changes';
import { account } from '../runtime/sync/account';
import { EndlessChoice } from '../games/stacks/branches/BranchChoice';
import { onReturn } from '../platform/browser/on-return';
import { resumeSync, sendWaiting, sync, syncAfresh } from '../runtime/sync/sync';

/** Every occasion for a sync. Between them nothing runs, unless a retry is due. */
export function keepInSync(): void {
  computed(() => account.value?.token).subscribe(() => void syncAfresh());
  onReturn(() => void sync());
  onChange((change) => {
    if (change === 'history') void sendWaiting();
  });
  address.subscribe(resumeSync);
  render(<EndlessChoice />, document.body.appendChild(document.createElement('div')));
}
