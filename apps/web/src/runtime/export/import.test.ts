import { autoplay } from '@sixfold/players/stacks';
import { describe, expect, it } from 'vitest';
import { gamesInProgress, unsentGames } from '../storage/queries';
import { checkersRun, clock, cutTo, ended, endless, newDevice } from '../testing/device';

const run = endless('a', 12);
const daily = autoplay({ mode: 'daily', date: '2026-03-04' }, { player: 'casual' });
const NOTHING = { added: 0, changed: 0 };

/** A finished game and one in progress. */
async function fileFromAnotherDevice() {
  const tab = newDevice();
  await tab.play(ended(run));
  const session = await tab.open(await tab.play(checkersRun('14.1-13.6 4.1-5.5')));
  session.note({ msPlayed: 1500, notes: { playedOnPast: 1 } });
  return tab.exported();
}

/** As the first release wrote it, with a minute between one game and the next. */
function firstReleaseFile(...games) {
  const entries = games.map(({ inProgress, ...played }) => ({
    kind: 'stacks',
    run: played,
    ranked: true,
    playedAt: new Date((clock.now += 60_000)).toISOString(),
    inProgress: inProgress && { slot: `stacks/${played.game.mode}`, msPlayed: 0, extra: {} },
  }));
  return JSON.stringify({ format: 'sixfold-export', version: 1, settings: {}, games: entries });
}

describe('importing', () => {
  it.each([
    ['as exported', (text) => text],
    [
      'indented, with CRLF',
      (text) => JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n'),
    ],
  ])('gives back the same games from a file %s, and only once', async (_form, resave) => {
    const [text, tab] = [await fileFromAnotherDevice(), newDevice()];
    expect(await tab.import(resave(text))).toEqual({ added: 2, changed: 0 });
    expect(await tab.import(text)).toEqual(NOTHING);
    expect(await tab.exported()).toBe(text);
    expect(await tab.records()).toHaveProperty('points/endless/without');
    expect(await unsentGames(tab.library, '')).toMatchObject([{ game: run.game }]);
  });

  it.each([ended(run), daily])(
    'makes one game of one that was finished on another device',
    async (whole) => {
      const [phone, tablet] = [newDevice(), newDevice()];
      await phone.play(cutTo(whole, 5));
      const halfway = await phone.exported();
      await tablet.import(halfway);
      await tablet.play(whole);

      expect(await phone.import(await tablet.exported())).toEqual({ added: 0, changed: 1 });
      expect(await phone.import(halfway)).toEqual(NOTHING);
      expect([await phone.runs(), await gamesInProgress(phone.library, '')]).toEqual([[whole], []]);
    },
  );

  it('keeps a second attempt that opens like the first', async () => {
    const [phone, tablet] = [newDevice(), newDevice()];
    await phone.play(daily);
    await phone.play(cutTo(daily, 3));
    await tablet.import(await phone.exported());
    expect(await tablet.runs()).toEqual([daily, cutTo(daily, 3)]);
  });

  it("leaves this device's own game of the same mode in progress, and on its board", async () => {
    const [phone, tablet] = [newDevice(), newDevice()];
    await phone.play(run);
    await tablet.play(endless('b', 4));
    await phone.import(await tablet.exported());
    expect(await gamesInProgress(phone.library, '')).toHaveLength(2);
    expect((await phone.open(endless('new', 0), { fits: () => true })).run()).toEqual(run);
  });

  it('brings back no move that was undone, and takes an Undo to the other device', async () => {
    const [phone, tablet] = [newDevice(), newDevice()];
    const played = checkersRun('14.1-13.6 4.1-5.5 14.2-13.7 4.2-5.6');
    await phone.play(played);
    const before = await phone.exported();
    await tablet.import(before);
    (await phone.open(played)).undo(2);

    expect(await phone.import(before)).toEqual(NOTHING);
    await tablet.import(await phone.exported());
    for (const tab of [phone, tablet]) {
      expect(await tab.games()).toMatchObject([{ main: { actionCount: 2 }, others: [] }]);
    }
  });
});

describe('a run of the first release', () => {
  const begun = { ...cutTo(daily, 3), inProgress: true };

  it('joins the attempt that it continues', async () => {
    const tab = newDevice();
    await tab.play(begun);
    await tab.import(firstReleaseFile(daily));
    expect(await tab.runs()).toEqual([daily]);
  });

  it('is one game with its own ending, and another if it was begun after that', async () => {
    const [one, two] = [newDevice(), newDevice()];
    await one.import(firstReleaseFile(begun, daily));
    await two.import(firstReleaseFile(daily, begun));
    expect([await one.runs(), await two.runs()]).toEqual([[daily], [daily, cutTo(daily, 3)]]);
  });

  it('that was put away unfinished stays so', async () => {
    const tab = newDevice();
    await tab.import(firstReleaseFile(run));
    expect([await tab.runs(), await gamesInProgress(tab.library, '')]).toEqual([[run], []]);
  });
});

describe('a wrong file changes nothing', () => {
  it.each([
    ['empty', () => '', { fault: 'notAnExport' }],
    ['other JSON', () => '{"runs": []}', { fault: 'notAnExport' }],
    ['a picture', () => '\ufffdPNG', { fault: 'notAnExport' }],
    ['cut short', (text) => text.slice(0, -30), { fault: 'cutShort' }],
    ['newer', (text) => text.replace('"version":2', '"version":3'), { fault: 'newer' }],
    ['of newer rules', (text) => text.replace('"rules":1', '"rules":99'), { fault: 'newer' }],
    ['illegal', (text) => text.replace('4.1-5.5', '4.1-9.5'), { fault: 'badGame', figure: 2 }],
    ['undated', (text) => text.replace(/\d{4}-\d\d-.*?Z/, 'soon'), { fault: 'badGame', figure: 1 }],
    [
      'of no known game',
      (text) => text.replace('"checkers"', '"chess"'),
      { fault: 'badGame', figure: 2 },
    ],
  ])('%s', async (_what, spoil, refusal) => {
    const tab = newDevice();
    await expect(tab.import(spoil(await fileFromAnotherDevice()))).rejects.toMatchObject(refusal);
    expect([await tab.games(), await tab.records()]).toEqual([[], {}]);
  });
});
