import {
  BUDGET,
  fetchedBy,
  keptOffline,
  openUntilPlayable,
  totalOf,
  type Weights,
} from '@sixfold/e2e/support/bytes';
import { PHONE } from '../shared/browser';
import { type Finding, printTable } from '../shared/report';
import { kilobytes, type Measure } from './finding';

function budgetFinding(measure: string, weights: Weights, budget: number): Finding {
  const total = totalOf(weights);
  return { measure, found: kilobytes(total), target: kilobytes(budget), met: total <= budget };
}

export const measureBytes: Measure = async (browser, url) => {
  const page = await browser.newPage(PHONE);
  const cold = await fetchedBy(page, await openUntilPlayable(page, url));
  const offline = await keptOffline(page);
  await page.close();

  const files = Object.entries(offline).sort(([, a], [, b]) => b - a);
  printTable(
    ['file', 'gzipped', 'before the first board'],
    files.map(([file, bytes]) => [file, kilobytes(bytes), file in cold ? 'yes' : '']),
  );
  return [
    budgetFinding('bytes to a playable Stacks board', cold, BUDGET.toPlayable),
    budgetFinding('bytes for everything offline', offline, BUDGET.offline),
  ];
};
