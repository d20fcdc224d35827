import { withText } from '../../platform/i18n/catalogue';
import { keepTrying } from '../../platform/browser/keep-trying';
import { until } from '../../platform/browser/until';
import { account } from './account';

/** A guest's device does not even load the code that talks to the server. */
export function startOnline(): void {
  void until(() => account.value !== null)
    .then(() => keepTrying(() => withText(import('../../app/keep-in-sync')), { quietly: true }))
    .then((online) => online?.keepInSync());
}
