import { setImmediate as nextTurn } from 'node:timers/promises';

/**
 * Reads many rows a page at a time, letting other requests in between.
 * @param readAfter gives the next rows in rising order of the column, from above a value of it
 */
export async function* inPages<Column extends string, Row extends Record<Column, number>>(
  column: Column,
  readAfter: (after: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let after = 0; ;) {
    const rows = await readAfter(after);
    const last = rows.at(-1);
    if (!last) return;
    after = last[column];
    yield rows;
    await nextTurn();
  }
}
