import { cellButton } from './stacks';

export async function middleOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The app takes no press for a moment after something has appeared or been uncovered. */
export function untilSteady(page) {
  return page.waitForFunction(() => !document.getAnimations().some(({ id }) => id === 'steady'));
}

/** `aim` may give a last place for the finger, once the player sees where the piece is. */
export async function drag(page, from, to, aim = async (target) => target) {
  await untilSteady(page);
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await page.finger.down(start);
  await page.finger.move({ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await page.finger.move(end);
  await page.finger.move(await aim(end));
  await page.finger.up();
}

const handButton = (page, slot) => page.locator('.hand button').nth(slot);

export async function tapStack(page, slot, cell) {
  await handButton(page, slot).tap();
  await cellButton(page, cell).tap();
}

/** A stack rides above a finger, but not above the mouse that WebKitGTK makes of one. */
export function dragStack(page, slot, cell) {
  return drag(page, handButton(page, slot), cellButton(page, cell), async (target) => {
    const height = await page.locator('.carried').evaluate(async (carried) => {
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const { y, height } = carried.getBoundingClientRect();
      return y + height / 2;
    });
    return { x: target.x, y: 2 * target.y - height };
  });
}

/** Chromium's own touch input, which Playwright offers only for taps. */
export async function touchScreen(page) {
  const browser = await page.context().newCDPSession(page);
  return (type, ...points) =>
    browser.send('Input.dispatchTouchEvent', {
      type: `touch${type}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}
