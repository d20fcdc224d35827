import { withText } from '../i18n/catalogue';
import { keepTrying } from '../keep-trying';
import { until } from '../until';
import { account } from './account';

/** A guest's device does not even load the code that talks to the server. */
export function startOnline(): void {
  void until(() => account.value !== null)
    .then(() => keepTrying(() => withText(import('./keep-in-sync')), { quietly: true }))
    .then((online) => online?.keepInSync());
}
