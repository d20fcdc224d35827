import { signal } from '@preact/signals';
import { GUEST, type Owner } from './schema';

/** Whose games are shown and saved. */
export const owner = signal<Owner>(GUEST);
