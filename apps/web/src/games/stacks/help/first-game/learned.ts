import { switchPreference } from '../../../../platform/browser/preferences';
import { records } from '../../../../runtime/device';

/** Whether the first game has been finished or skipped on this device. */
export const learned = switchPreference('learned', false);

/** Someone with a record of Stacks, from here or from another device, knows how to play. */
export function isNewcomer(): boolean {
  const hasRecord = Object.keys(records.value).some((name) => /^(points|stars)\//.test(name));
  return !learned.value && !hasRecord;
}
