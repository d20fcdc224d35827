import 'fake-indexeddb/auto';
import { beforeEach } from 'vitest';
import { transact } from '../database';
import { owner } from '../owner';
import { storageProblem } from '../problem';
import { openSession } from '../../session/saved-session';

const GOAL = 100;

/** A game for testing storage: each action adds its number, until the total reaches 100. */
export const counting = {
  kind: 'counting',
  version: 1,
  sendsRuns: true,
  endAction: 'e',
  start: () => ({ total: 0, ended: false }),
  apply(state, action) {
    if (action === 'e') return { state: { ...state, ended: true }, events: [] };
    if (!/^\d+$/.test(action)) throw new Error(`${action} is not a number.`);
    return { state: { ...state, total: state.total + Number(action) }, events: [`+${action}`] };
  },
  isOver: ({ total, ended }) => ended || total >= GOAL,
  result: ({ total }) => ({ total }),
  records: ({ total }) => ({ total }),
  isCheckpoint: ({ total }, _game, left) => left || total % 25 === 0,
};

export function open(options = {}) {
  return openSession(counting, { slot: 'counting', newGame: () => ({ seed: 'a' }), ...options });
}

export async function play(session, actions) {
  for (const action of actions.split(' ')) session.play(action);
  await session.saved();
  return session;
}

export function stored(store) {
  return transact(async (tx) => {
    const values = await tx.objectStore(store).getAll();
    const keys = await tx.objectStore(store).getAllKeys();
    return values.filter((_, index) => [keys[index]].flat()[0] === owner.value);
  });
}

export function editStoredSlot(fields) {
  return transact(async (tx) => {
    const slots = tx.objectStore('slots');
    await slots.put({ ...(await slots.get([owner.value, 'counting'])), ...fields });
  });
}

let players = 0;

export function becomeNewPlayer() {
  owner.value = `player ${++players}`;
  return owner.value;
}

beforeEach(() => {
  becomeNewPlayer();
  storageProblem.value = undefined;
});
