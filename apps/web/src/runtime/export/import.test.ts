import { describe, expect, it } from 'vitest';
import { owner } from '../storage/owner';
import { becomeNewPlayer, counting, open, play, stored } from '../storage/testing/counting';
import { readUnsent } from '../storage/unsent';
import { exportGames } from './export';
import { readExportFile } from './export-file';
import { importGames } from './import';

const exportedText = async () => (await exportGames({ theme: 'dark' })).file.text();
const everything = () => Promise.all(['slots', 'journal', 'history', 'records'].map(stored));

async function importFile(contents) {
  const { games } = await readExportFile(new Blob([contents]));
  return importGames(games, [counting]);
}

/** Exports a finished game and one in progress, then moves to an empty device. */
async function fileFromAnotherDevice() {
  await play(await open(), '60 50');
  const session = await play(await open({ newGame: () => ({ seed: 'é' }) }), '1 2');
  session.setMsPlayed(1500);
  await session.saved();
  const text = await exportedText();
  becomeNewPlayer();
  return text;
}

describe('importing', () => {
  it.each([
    ['as exported', (text) => text],
    ['with a byte-order mark', (text) => `\uFEFF${text}`],
    [
      'indented, with CRLF',
      (text) => JSON.stringify(JSON.parse(text), null, 4).replaceAll('\n', '\r\n'),
    ],
    ['as UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
    ['as big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
  ])('gives back the same games from a file %s', async (_form, resave) => {
    const text = await fileFromAnotherDevice();
    expect(await importFile(resave(text))).toBe(2);
    expect(await exportedText()).toBe(text);
    expect(await stored('records')).toEqual([{ total: 110 }]);
    expect((await readUnsent(owner.value))[0].run.actions).toBe('60 50');
  });

  it('adds nothing the second time', async () => {
    const text = await fileFromAnotherDevice();
    await importFile(text);
    const once = await everything();
    expect(await importFile(text)).toBe(0);
    expect(await everything()).toEqual(once);
  });

  it('keeps both games where this device has another in the slot', async () => {
    const text = await fileFromAnotherDevice();
    await play(await open(), '9');
    await importFile(text);
    const { games } = JSON.parse(await exportedText());
    expect(games.map(({ run }) => run.actions).sort()).toEqual(['1 2', '60 50', '9']);
  });

  it('does not bring back a game that has since been finished', async () => {
    const text = await fileFromAnotherDevice();
    await importFile(text);
    await play(await open(), '99');
    expect(await importFile(text)).toBe(0);
    expect((await open()).actions.value).toEqual([]);
  });
});

describe('a wrong file changes nothing', () => {
  it.each([
    ['empty', () => '', { fault: 'notAnExport' }],
    ['other JSON', () => '{"runs": []}', { fault: 'notAnExport' }],
    ['a picture', () => Buffer.from([0x89, 0x50, 0x4e, 0x47]), { fault: 'notAnExport' }],
    ['cut short', (text) => text.slice(0, -30), { fault: 'cutShort' }],
    ['newer', (text) => text.replace('"version":1', '"version":2'), { fault: 'newer' }],
    ['of newer rules', (text) => text.replace('"rules":1', '"rules":2'), { fault: 'newer' }],
    ['illegal', (text) => text.replace('"1 2"', '"1 x"'), { fault: 'badGame', figure: 2 }],
    ['undated', (text) => text.replace(/\d{4}-.*?Z/, 'soon'), { fault: 'badGame', figure: 1 }],
    ['misplaced', (text) => text.replace('"slot":"', '"slot":"x'), { fault: 'badGame', figure: 2 }],
    ['huge', () => new Uint8Array(50_000_001), { fault: 'tooLarge', figure: 50 }],
  ])('%s', async (_what, spoil, refusal) => {
    await expect(importFile(spoil(await fileFromAnotherDevice()))).rejects.toMatchObject(refusal);
    expect(await everything()).toEqual([[], [], [], []]);
  });
});
