// Version 1 of the device's database, which had a slot for each mode and a history of runs.
import type { Kind, Records, Run } from '@sixfold/engine';
import type { DBSchema } from 'idb';
import type { Notes, Owner } from '../storage/saved-game';

interface Stored {
  readonly owner: Owner;
  readonly kind: Kind;
  readonly playedAt: number;
  readonly result: unknown;
  readonly ranked: boolean;
}

export interface Slot extends Stored, Omit<Run, 'actions'> {
  readonly name: string;
  readonly actionCount: number;
  readonly revision: number;
  readonly msPlayed: number;
  readonly extra: Notes;
  /** How far it had come when it was last worth sending. */
  readonly checkpoint?: { readonly actionCount: number };
}

export interface PastGame extends Stored {
  readonly id: string;
  readonly run: Run;
}

/** Points at a past game, or a slot, that the server had not acknowledged. */
export interface UnsentMark {
  readonly owner: Owner;
  readonly id: string;
  readonly refused?: string;
}

export interface FirstSchema extends DBSchema {
  slots: { key: [Owner, string]; value: Slot };
  journal: { key: [Owner, string, number]; value: string };
  history: { key: [Owner, string]; value: PastGame };
  records: { key: Owner; value: Records };
  unsent: { key: [Owner, string]; value: UnsentMark };
  values: { key: string; value: unknown };
  damaged: { key: number; value: unknown };
}
