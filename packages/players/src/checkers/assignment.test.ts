import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cheapestAssignment } from './assignment';

function byTryingAll([task, ...others], taken = []) {
  if (!task) return 0;
  const totals = task.map((cost, worker) =>
    taken.includes(worker) ? Infinity : cost + byTryingAll(others, [...taken, worker]),
  );
  return Math.min(...totals);
}

it('costs what the best of all assignments does', () => {
  const task = fc.array(fc.nat(20), { minLength: 5, maxLength: 5 });
  const property = fc.property(fc.array(task, { maxLength: 5 }), (costs) => {
    expect(cheapestAssignment(costs)).toBe(byTryingAll(costs));
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
