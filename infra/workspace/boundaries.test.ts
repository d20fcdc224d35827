import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ROOT } from './root.js';

const [WEB, SERVER] = ['apps/web/src', 'apps/server/src'];

const IMPORTS = [
  [`${WEB}/app/a`, `${WEB}/games/stacks/b`, []],
  [`${WEB}/screens/home/a`, `${WEB}/games/shared/b`, []],
  [`${WEB}/runtime/a`, `${WEB}/platform/browser/b`, []],
  [`${SERVER}/modules/runs/a`, `${SERVER}/modules/daily/index`, []],
  [
    'packages/engine/a',
    'packages/api/b',
    ['another-part-by-its-package-name', 'apps-use-packages'],
  ],
  [`${WEB}/screens/home/c`, `${WEB}/app/b`, ['only-the-shell-uses-the-shell']],
  [`${WEB}/screens/home/d`, `${WEB}/screens/account/b`, ['screens-keep-apart']],
  [`${WEB}/games/checkers/a`, `${WEB}/games/stacks/b`, ['games-keep-apart']],
  [`${WEB}/runtime/c`, `${WEB}/platform/navigation/b`, ['runtime-has-no-screen-or-address']],
  [`${WEB}/runtime/sync/a`, `${WEB}/runtime/device`, ['runtime-takes-the-device-as-arguments']],
  [`${WEB}/platform/ui/a`, `${WEB}/runtime/b`, ['platform-knows-no-game']],
  [`${SERVER}/modules/runs/c`, `${SERVER}/modules/daily/b`, ['a-module-is-used-through-its-index']],
  [`${SERVER}/operator/a`, `${SERVER}/modules/daily/b`, ['a-module-is-used-through-its-index']],
  [`${SERVER}/platform/a`, `${SERVER}/modules/daily/index`, ['platform-knows-no-module']],
];

it('lets through the imports that the tree allows, and names the rule against each other', () => {
  const cwd = mkdtempSync(path.join(tmpdir(), 'sixfold-tree-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  function write(file, text) {
    mkdirSync(path.join(cwd, path.dirname(file)), { recursive: true });
    appendFileSync(path.join(cwd, `${file}.ts`), text);
  }
  for (const [from, to] of IMPORTS) {
    write(from, `import './${path.posix.relative(path.posix.dirname(from), to)}';`);
    write(to, '');
  }

  const program = path.join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const config = path.join(ROOT, 'infra/workspace/boundaries.js');
  const { stdout } = spawnSync(
    process.execPath,
    [program, '--config', config, '--output-type', 'json', 'apps', 'packages'],
    { cwd },
  );
  const { violations } = JSON.parse(stdout).summary;
  const rulesAgainst = (file) =>
    violations
      .filter(({ from }) => from === `${file}.ts`)
      .map(({ rule }) => rule.name)
      .sort();
  expect(IMPORTS.map(([from, to]) => [from, to, rulesAgainst(from)])).toEqual(IMPORTS);
});
