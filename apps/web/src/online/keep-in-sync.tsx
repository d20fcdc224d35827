import { computed } from '@preact/signals';
import { render } from 'preact';
import { address } from '../navigation/address';
import { onChange } from '../storage/changes';
import { account } from './account';
import { EndlessChoice } from './EndlessChoice';
import { onReturn } from '../on-return';
import { resumeSync, sendWaiting, sync, syncAfresh } from './sync';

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
