import path from 'node:path';
import { expect, it } from 'vitest';
import { importFault } from './import-direction.js';
import { ROOT } from './root.js';

const fault = (file, specifier) => importFault(path.join(ROOT, file), specifier);

it.each([
  ['packages/players/src/stacks/best.ts', '@sixfold/engine/stacks'],
  ['apps/web/src/app/routes.ts', '../stacks/ModesPage'],
  ['apps/web/src/stacks/board/Board.tsx', '../text'],
  ['apps/web/src/stacks/ModesPage.tsx', '../ui/Button'],
])('lets %s import %s', (file, specifier) => {
  expect(fault(file, specifier)).toBeUndefined();
});

it.each([
  ['packages/engine/src/index.ts', '@sixfold/api', 'engine may not use api'],
  ['apps/web/src/main.tsx', '@sixfold/server', 'web may not use server'],
  ['apps/web/src/main.tsx', '../../server/src/index', 'by its package name'],
  ['apps/web/src/checkers/Board.tsx', '../stacks/board/Board', 'the stacks feature'],
  ['apps/web/src/ui/Button.tsx', '../settings/text/en', 'the settings feature'],
  ['apps/server/src/runs/accept.ts', '../accounts/tokens', 'the accounts feature'],
])('stops %s from importing %s', (file, specifier, reason) => {
  expect(fault(file, specifier)).toContain(reason);
});
