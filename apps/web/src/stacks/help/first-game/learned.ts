import { switchPreference } from '../../../storage/preferences';

/** Whether the first game has been finished or skipped on this device. */
export const learned = switchPreference('learned', false);
