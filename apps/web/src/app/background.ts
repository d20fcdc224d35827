import { keepScreenAwake } from '../platform/feedback/wake-lock';
import { startOnline } from '../runtime/sync/start';
import { lookAfterDevice } from './look-after-device';

/** What runs on every page but is not needed to play, and so is fetched after the first one shows. */
export function startBackground(): void {
  lookAfterDevice();
  keepScreenAwake();
  startOnline();
}
