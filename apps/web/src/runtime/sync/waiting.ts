import type { Game } from '@sixfold/engine/stacks';
import { computed, signal } from '@preact/signals';
import type { UnsentRun } from '../storage/unsent';
import { account } from './account';
import type { Failure } from '../../platform/browser/failure';

/** What the outbox held when it was last read. */
export const outbox = signal<readonly UnsentRun<Game>[]>([]);

const mine = computed(() => outbox.value.filter(({ owner }) => owner === account.value?.id));
export const waitingRuns = computed(() => mine.value.filter((run) => run.refused === undefined));
export const refusedRuns = computed(() => mine.value.filter((run) => run.refused !== undefined));

/** Why the last sync stopped short, if it did. */
export const setback = signal<Failure>();

/** Grows when runs have reached the server, so that a leaderboard knows to look again. */
export const deliveries = signal(0);
