import { textLoaded } from '../i18n/catalogue';
import { startOnline } from '../online/start';
import { lookAfterDevice } from '../updates/look-after-device';

/** What runs on every page but is not needed to play, and so is fetched after the first one shows. */
export async function startBackground(): Promise<void> {
  await textLoaded();
  lookAfterDevice();
  startOnline();
}
