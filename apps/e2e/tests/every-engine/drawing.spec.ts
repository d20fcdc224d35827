import { HOLE, isStack } from '@sixfold/engine/stacks';
import { test } from '../../engines/test';
import { cellsWithAPiece } from '../../support/drawn';
import { carryOn } from '../../support/games';
import { longCascade } from '../../support/long-cascade';
import { playActions } from '../../support/stacks';
import { expect } from '../../support/test';

test.use({ reducedMotion: 'no-preference' });

/** Runs in the page. The app goes on without a worker that fails, and says nothing. */
function watchWorkers() {
  window.workerErrors = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (...message) {
    this.addEventListener('error', (error) => window.workerErrors.push(error.message));
    postMessage.apply(this, message);
  };
}

/** Runs in the page, until something is painted in the sky. */
function watchTheSky() {
  const sky = document.querySelector('.sky');
  if (sky) {
    const copy = document.createElement('canvas').getContext('2d');
    copy.drawImage(sky, 0, 0, copy.canvas.width, copy.canvas.height);
    const { data } = copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height);
    window.hasSparkled = data.some(Boolean);
  }
  if (!window.hasSparkled) requestAnimationFrame(watchTheSky);
}

test('a cascade throws sparks, and comes to rest with each stack drawn on its cell', async ({
  page,
}) => {
  const { before, action, after } = longCascade();
  await carryOn(page, before);
  await page.waitForFunction(() => document.fonts.size > 0);
  await page.evaluate(watchWorkers);
  await page.evaluate(watchTheSky);
  await playActions(page, action);
  await page.waitForFunction(() => window.hasSparkled && !document.querySelector('.sky'));
  expect(await page.evaluate(() => window.workerErrors)).toEqual([]);

  const cells = after.board.cells.filter((cell) => cell !== HOLE);
  const withAStack = [...cells.keys()].filter((cell) => isStack(cells[cell]));
  await expect.poll(() => cellsWithAPiece(page)).toEqual(withAStack);
});
