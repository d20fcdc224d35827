import { holeName, HOLES, seatsFor } from '@sixfold/engine/checkers';
import { bestMove } from '@sixfold/players/checkers';
import { carryOn, checkersRun } from './games';
import { button, expect } from './test';

/** The button of a hole such as `14.1`, in any language. */
export function hole(page, name) {
  return page.locator(`.star-board button[value="${HOLES.map(holeName).indexOf(name)}"]`);
}

export const listed = (page) => page.getByRole('list', { name: 'Moves' }).getByRole('listitem');
export const seats = (page) => page.getByRole('list', { name: 'Players' }).getByRole('listitem');
export const placed = (page) => page.getByRole('list', { name: 'Results' }).getByRole('listitem');

/** The middle of a hole, shifted to the right by a part of the distance between holes. */
export async function near(page, name, right = 0): Promise<[number, number]> {
  const { x, y, width, height } = await hole(page, name).boundingBox();
  return [x + width * (0.5 + right), y + height / 2];
}

/** The same moves, with people in these colours' seats and the computer in the rest. */
export function seating(run, people: string) {
  const taken = run.game.seats.map(({ colour }) => ({
    colour,
    player: people.includes(colour) ? 'person' : 'computer',
  }));
  return { ...run, game: { ...run.game, seats: taken } };
}

/** Six people. Red's last move walls Green in. */
export const GREEN_IS_SKIPPED = {
  rules: 1,
  game: { seats: seatsFor(6, 6), level: 'easy', seed: 'skip' },
  actions: [
    '15.1-13.5 12.2-10.2 7.1-11.3 4.1-5.6 8.10-8.9 11.11-9.9',
    '14.1-12.4 10.2-12.2 5.3-9.1 3.1-7.3 7.11-7.9 13.13-11.11',
    '15.2-13.6 10.1-10.2 6.2-10.3 7.3-8.2 6.10-8.8 9.9-9.8',
    '14.2-12.5 10.2-10.1 8.1-10.2 8.2-9.2 6.12-6.10 9.8-9.7',
    '13.6-11.4 13.4-13.6 7.2-8.2 5.6-5.5 7.10-7.8 12.10-12.9',
    '15.3-13.7 13.6-13.4 5.4-5.6 3.3-3.1 5.12-9.8 10.10-12.10',
    '13.7-13.6',
  ].join(' '),
};

/** Opens a game of named people that is one move from its first finish, and gives that move. */
export async function openBeforeTheFinish(page, players: number, name: string) {
  const run = seating(checkersRun(players), 'rgybop');
  const actions = run.actions.split(' ');
  const winner = run.game.seats[(actions.length - 1) % players].colour;
  await carryOn(
    page,
    { ...run, actions: actions.slice(0, -1).join(' ') },
    { names: { [winner]: name } },
  );
  return actions.at(-1);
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
  await button(page, 'Resign').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click();
}
