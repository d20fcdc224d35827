import { BUDGET, fetchedBy, keptOffline, openUntilPlayable, totalOf } from '../support/bytes';
import { expect, test } from '../support/test';

const listed = (weights) => JSON.stringify(weights, null, 2);

for (const locale of ['en', 'fr', 'pt-BR']) {
  test(`a cold start to a playable board is within its budget, in ${locale}`, async ({
    newDevice,
    baseURL,
  }) => {
    const page = await newDevice({ locale });
    const fetched = await fetchedBy(page, await openUntilPlayable(page, baseURL));
    expect(Object.keys(fetched).join()).toContain(`${locale}-start`);
    expect(totalOf(fetched), listed(fetched)).toBeLessThanOrEqual(BUDGET.toPlayable);
  });
}

test('everything offline is within its budget', async ({ newDevice }) => {
  const page = await newDevice({ serviceWorkers: 'allow' });
  await page.goto('/');
  const kept = await keptOffline(page);
  expect(Object.keys(kept).join()).toContain('worker');
  expect(totalOf(kept), listed(kept)).toBeLessThanOrEqual(BUDGET.offline);
});
