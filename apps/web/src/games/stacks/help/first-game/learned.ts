import { switchPreference } from '../../../../platform/browser/preferences';
import { records } from '../../../../runtime/device';

/** Whether the first game has been finished or skipped on this device. */
export const learned = switchPreference('learned', false);

/** Here or on another device. */
export function hasPlayedStacks(): boolean {
  return Object.keys(records.value).some((name) => /^(points|stars)\//.test(name));
}

export function isNewcomer(): boolean {
  return !learned.value && !hasPlayedStacks();
}
