import { expect, it } from 'vitest';
import { describeOnBoth } from '../../testing/databases';
import { openTestDatabase } from '../../testing/test-server';
import { compiledOnce } from './compiled-once';

const datesFrom = compiledOnce((sql, first: string) =>
  sql.selectFrom('dailies').select('date').where('date', '>=', first),
);

describeOnBoth('a query that is compiled once', (newData) => {
  it('takes new values each time, inside a transaction or not', async () => {
    const db = await openTestDatabase(await newData());
    const inside = await db.write(async ({ sql, put }) => {
      await put('dailies', [{ date: '2026-03-04', seed: 's', formula: '{}' }]);
      return datesFrom(sql, '2026-01-01');
    });
    expect(inside).toEqual([{ date: '2026-03-04' }]);
    expect(await datesFrom(db.sql, '2027-01-01')).toEqual([]);
  });

  it('is refused if it has a parameter that is no argument', async () => {
    const db = await openTestDatabase(await newData());
    const firstDate = compiledOnce((sql) => sql.selectFrom('dailies').select('date').limit(1));
    await expect(firstDate(db.sql)).rejects.toThrow(/not its arguments/);
  });
});
