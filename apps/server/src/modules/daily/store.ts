import { dailyOf } from '@sixfold/engine/stacks';
import type { Writer } from '../../platform/db/database';
import type { Tables } from '../../platform/db/tables';

export function dailyRow(date: string): Tables['dailies'] {
  const { seed, formula } = dailyOf(date);
  return { date, seed, formula: JSON.stringify(formula) };
}

/** A stored Daily is never replaced: it is the record of what was played that day. */
export async function storeDailies({ sql }: Writer, dates: readonly string[]): Promise<void> {
  if (dates.length === 0) return;
  // Sorted, since writers that add the same dates in different orders would wait for each other.
  await sql
    .insertInto('dailies')
    .values([...new Set(dates)].sort().map(dailyRow))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}
