import type { Game, GameEvent, Result, State } from '@sixfold/engine/stacks';
import type { Session } from '../../runtime/session/session';

export type StacksSession = Session<Game, State, GameEvent, Result>;

/** Ends a game that is left for another. */
export const GIVE_UP = 'e';
