/**
 * Thinking is measured in positions looked at, so that the same request gets the same move.
 * The clock only cuts in on a device too slow or too busy to look at that many.
 */
export interface Budget {
  positionsLeft: number;
  readonly deadline: number;
  readonly now: () => number;
}

const POSITIONS_PER_MS = 500;
const POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK = 128;
/** The rest is for unwinding the search and sending the answer. */
const SHARE_FOR_SEARCH = 0.95;

export function startBudget(ms: number, now: () => number): Budget {
  return {
    positionsLeft: Math.floor(ms * POSITIONS_PER_MS),
    deadline: now() + ms * SHARE_FOR_SEARCH,
    now,
  };
}

export function isSpent(budget: Budget): boolean {
  return budget.positionsLeft <= 0;
}

export function spendOne(budget: Budget): void {
  const looksAtClock = --budget.positionsLeft % POSITIONS_BETWEEN_LOOKS_AT_THE_CLOCK === 0;
  if (looksAtClock && budget.now() >= budget.deadline) budget.positionsLeft = 0;
}
