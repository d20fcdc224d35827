import { preference } from '../../platform/browser/preferences';
import { GUEST, type Owner } from './schema';

/** Whose games are shown and saved. */
export const owner = preference<Owner>('owner', GUEST, (stored) => typeof stored === 'string');
