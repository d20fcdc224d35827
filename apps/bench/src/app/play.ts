import type { Page } from '@playwright/test';

/** Presses the next button as a casual player would, and says whether that placed a stack. */
function pressNext(): boolean {
  const buttons = [...document.querySelectorAll('button')].filter((each) => !each.ariaDisabled);
  const onward = buttons.findLast((each) => /Play again|End the game/.test(each.textContent));
  const hand = buttons.filter((each) => each.ariaLabel?.startsWith('Stack '));
  const free = buttons.filter((each) => /^Row \d+, cell \d+, free/.test(each.ariaLabel ?? ''));
  if (onward || !hand.some((each) => each.ariaPressed === 'true')) {
    (onward ?? hand[0])?.click();
    return false;
  }
  const cell = free.find((each) => !each.ariaLabel?.includes('No merge')) ?? free[0];
  cell?.click();
  return cell !== undefined;
}

/** Plays on the Stacks board that is showing, starting a new game whenever one ends. */
export async function placeStacks(page: Page, count: number, onPlaced?: () => void): Promise<void> {
  for (let placed = 0; placed < count; placed++) {
    await page.waitForFunction(pressNext, undefined, { polling: 10 });
    onPlaced?.();
  }
}
