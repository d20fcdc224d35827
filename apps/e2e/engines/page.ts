import type { Tab } from './engine';
import { locatorOf, patiently } from './locator';

/** Stands in for the part of Playwright's `Page` that the tests of every engine use. */
export function pageOf(tab: Tab, baseURL: string) {
  const { locator, getByRole, getByText, getByLabel } = locatorOf(tab, []);
  const evaluate = (work, argument?) =>
    tab.evaluate(typeof work === 'string' ? work : `(${work})(${JSON.stringify(argument)})`);

  return {
    locator,
    getByRole,
    getByText,
    getByLabel,
    evaluate,
    goto: (address: string) => tab.goto(new URL(address, baseURL).href),
    reload: tab.reload,
    goBack: tab.goBack,
    setViewportSize: tab.resize,
    screenshot: ({ path }) => tab.photograph(path),
    keyboard: { press: tab.press },
    finger: tab.finger,
    waitForFunction: (condition, argument?) =>
      patiently(async () => {
        const value = await evaluate(condition, argument);
        if (!value) throw new Error(`It never came true that ${condition}`);
        return { jsonValue: async () => value };
      }),
  };
}
