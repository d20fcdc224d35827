import { withText } from '../i18n/catalogue';
import { account } from './account';

/** A guest's device does not even load the code that talks to the server. */
export function startOnline(): void {
  let isStarted = false;
  account.subscribe((player) => {
    if (isStarted || player === null) return;
    isStarted = true;
    withText(import('./keep-in-sync')).then(
      ({ keepInSync }) => keepInSync(),
      // Nothing is lost: the runs wait in the outbox for the next start.
      () => (isStarted = false),
    );
  });
}
