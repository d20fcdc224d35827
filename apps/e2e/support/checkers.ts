import { holeName, HOLES } from '@sixfold/engine/checkers';
import { bestMove } from '@sixfold/players/checkers';
import { expect } from './test';

/** The button of a hole such as `14.1`, in any language. */
export function hole(page, name) {
  return page.locator(`.star-board button[value="${HOLES.map(holeName).indexOf(name)}"]`);
}

/** Plays a move such as `14.1-13.6` with two clicks. */
export async function playMove(page, move) {
  for (const name of move.split('-')) await hole(page, name).click();
}

/** What each hole holds, and the colour to move, in the engine's letters. */
export function readBoard(page) {
  return page.evaluate((holes) => {
    const letterIn = (element) => element?.getAttribute('data-colour')[0] ?? null;
    return {
      pieces: holes.map((at) => letterIn(document.querySelector(`[data-hole="${at}"] .marble`))),
      turn: letterIn(document.querySelector('.seats [aria-current="true"]')),
    };
  }, HOLES);
}

/** Waits until a person can move, which it returns as true, or until the places are shown. */
export async function waitForTurn(page) {
  const state = await page.waitForFunction(() => {
    if (document.querySelector('.places')) return 'decided';
    return document.querySelector('.star-board button:not([aria-disabled])') && 'turn';
  });
  return (await state.jsonValue()) === 'turn';
}

export function chooseMove(position) {
  return bestMove(position, { level: 'medium', ms: 20, seed: 1, now: () => performance.now() });
}

/** Plays for every person until the places are shown. Clicking within the page keeps it quick. */
export async function playToTheEnd(page) {
  while (await waitForTurn(page)) {
    const { from, to } = chooseMove({ finished: [], out: [], ...(await readBoard(page)) });
    await page.evaluate(
      async (ends) => {
        for (const end of ends) {
          document.querySelector(`.star-board button[value="${end}"]`).click();
          await new Promise((drawn) => setTimeout(drawn));
        }
      },
      [from, to],
    );
  }
  await expect(page.getByRole('dialog')).toBeVisible();
}

/** Starts a game from the English set-up, where none is under way. */
export async function setUp(page, { players, people, level = 'Easy' }) {
  await page.getByRole('button', { name: 'New game' }).click();
  await page.getByRole('group', { name: 'Players' }).getByLabel(String(players)).check();
  const peopleChoice = page.getByRole('group', { name: 'People at this screen' });
  await peopleChoice.getByLabel(people === 0 ? 'Watch' : String(people)).check();
  if (people < players) await page.getByLabel(level).check();
  await page.getByRole('button', { name: 'Start' }).click();
}

export async function resign(page) {
  await page.getByRole('button', { name: 'Resign' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}
