import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createRanking } from './ranking';

const scores = fc.array(fc.nat(5), { maxLength: 60, size: 'max' });

it('agrees with a plain sort after any additions and removals, even repeated ones', () => {
  const property = fc.property(scores, scores, fc.array(fc.nat(100)), (loaded, added, removed) => {
    const rows = [...loaded, ...added].map((score, since) => ({
      score,
      since,
      account: since + 1000,
    }));
    const ranking = createRanking(rows.slice(0, loaded.length).reverse().flatMap(Object.values));
    for (const { score, since, account } of rows) ranking.add([score, since], account);
    for (const since of removed) ranking.remove([rows[since]?.score ?? 0, since]);

    const sorted = rows
      .filter(({ since }) => !removed.includes(since))
      .sort((a, b) => b.score - a.score);
    expect(ranking.top(1000)).toEqual(sorted.map(({ account }) => account));
    expect(sorted.map(({ score, since }) => ranking.ahead([score, since]))).toEqual([
      ...sorted.keys(),
    ]);
  });
  fc.assert(property, { seed: 6 });
});
