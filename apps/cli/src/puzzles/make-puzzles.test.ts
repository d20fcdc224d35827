import { execFile } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { afterAll, expect, it } from 'vitest';

const PROGRAM = fileURLToPath(new URL('../../dist/sixfold.js', import.meta.url));
const COMMITTED = fileURLToPath(
  new URL('../../../../packages/engine/src/stacks/puzzles', import.meta.url),
);
const scratch = mkdtempSync(path.join(tmpdir(), 'sixfold-puzzles-'));
afterAll(() => rmSync(scratch, { recursive: true }));

const sixfold = (...args: string[]) => promisify(execFile)(process.execPath, [PROGRAM, ...args]);
const read = (folder: string, name: string) =>
  JSON.parse(readFileSync(path.join(folder, name), 'utf8'));

it('makes the committed first chapter again, showing its progress', async () => {
  const folder = path.join(scratch, 'first');
  const { stdout, stderr } = await sixfold('puzzles', folder, '--chapters', 'Merge');

  const [first] = read(COMMITTED, 'puzzles.json').chapters;
  expect(read(folder, 'puzzles.json')).toEqual({ rules: 1, chapters: [first] });
  const { solutions } = read(COMMITTED, 'solutions.json');
  expect(read(folder, 'solutions.json').solutions).toEqual(solutions.slice(0, 10));
  expect(stderr).toContain('10/10 puzzles');
  expect(stdout).toContain('merge');
});

it('names the chapters when asked for another, and writes nothing', async () => {
  const folder = path.join(scratch, 'unknown');
  await expect(sixfold('puzzles', folder, '--chapters', 'mazes')).rejects.toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/no chapter .mazes.: the chapters are merge, bridge/),
  });
  expect(existsSync(folder)).toBe(false);
});
