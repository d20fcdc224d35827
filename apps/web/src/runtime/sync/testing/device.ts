import './page';
import { ERROR_STATUS } from '@sixfold/api';
import { replay, summaryOf } from '@sixfold/engine/stacks';
import { puzzleOf } from '@sixfold/engine/stacks/puzzles';
import { autoplay } from '@sixfold/players/stacks';
import { beforeEach, vi } from 'vitest';
import { slotOf, stacksRules } from '../../../games/shared/stacks';
import { owner } from '../../storage/owner';
import { openSession } from '../../session/saved-session';
import { account } from '../account';

export const PORTAL = () => new Response('<html><title>Hotel Wi-Fi</title></html>');
export const NO_ANSWER = () => Promise.reject(new TypeError('Failed to fetch'));

export function refusal(code, headers = {}) {
  const status = ERROR_STATUS[code] ?? 422;
  return () => Response.json({ error: { code, message: '' } }, { status, headers });
}

const RUNS_PER_PAGE = 2;

/** Stands for the server: it holds `runs`, and uses up `answers` before it answers by itself. */
export const server = { runs: [], answers: [], requests: [], epoch: '', name: '' };

export function holdOnServer(run, playedAt = '2026-12-01T12:00:00.000Z') {
  server.runs.push({ ...summaryOf(replay(run, puzzleOf)), run, playedAt });
}

function pageAfter(cursor) {
  const { runs, epoch, name } = server;
  const [cursorEpoch, position] = cursor?.split(':') ?? [];
  const from = cursorEpoch === epoch ? Number(position) : 0;
  const to = Math.min(from + RUNS_PER_PAGE, runs.length);
  return {
    runs: runs.slice(from, to),
    next: `${epoch}:${to}`,
    more: to < runs.length,
    name,
    epoch,
  };
}

vi.stubGlobal('fetch', async (url, init) => {
  server.requests.push({ url, ...init });
  const scripted = server.answers.shift();
  if (scripted) return scripted(init);
  if (init.method === 'GET') return Response.json(pageAfter(url.searchParams.get('after')));

  const { run, playedAt } = JSON.parse(init.body);
  holdOnServer(run, playedAt);
  return Response.json({ ...server.runs.at(-1), epoch: server.epoch });
});

export function seedsOnServer() {
  return server.runs.map(({ run }) => run.game.seed);
}

/** An Endless game left after some stacks. Each `way` plays the same hands differently. */
export function endless(seed, maxStacks, way = 'one way') {
  return autoplay({ mode: 'endless', seed }, { player: 'casual', seed: way, maxStacks });
}

export function ended(run) {
  return { ...run, actions: `${run.actions} e` };
}

let now = Date.parse('2026-12-20T12:00:00Z');
vi.spyOn(Date, 'now').mockImplementation(() => now);

/** Plays a run on this device, from where its game stands, and leaves the board. */
export async function playHere({ game, actions }) {
  now += 60_000;
  const session = await openSession(stacksRules, {
    slot: slotOf(game.mode),
    newGame: () => game,
    resumes: (saved) => saved.seed === game.seed,
  });
  for (const action of actions.split(' ').slice(session.actions.value.length)) session.play(action);
  session.close();
  await session.saved();
}

let players = 0;

export function signInAsNewPlayer() {
  const id = `player ${++players}`;
  account.value = { format: 1, id, name: 'Ada', token: `token of ${id}` };
  owner.value = id;
  return account.value;
}

beforeEach(() => {
  Object.assign(server, { runs: [], answers: [], requests: [], epoch: 'first', name: 'Ada' });
  navigator.onLine = true;
  signInAsNewPlayer();
});
