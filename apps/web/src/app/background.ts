import { keepScreenAwake } from '../feedback/wake-lock';
import { startOnline } from '../online/start';
import { lookAfterDevice } from '../updates/look-after-device';

/** What runs on every page but is not needed to play, and so is fetched after the first one shows. */
export function startBackground(): void {
  lookAfterDevice();
  keepScreenAwake();
  startOnline();
}
