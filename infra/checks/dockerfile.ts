import assert from 'node:assert/strict';
import { mkdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { ROOT } from '../workspace/root.js';
import { output } from './processes';
import { checkServer } from './product';
import { environmentOf } from './toolchains';

type Instruction = readonly [keyword: string, rest: string];

/** The Dockerfile's instructions, with the image's own folders moved under `folder`. */
function instructionsUnder(folder: string): Instruction[] {
  return readFileSync(path.join(ROOT, 'infra/Dockerfile'), 'utf8')
    .replaceAll('\\\n', '')
    .replaceAll(/(?<=[ =])\/(build|opt\/sixfold|data)\b/g, `${folder}/$1`)
    .replaceAll(' -o node -g node', '')
    .split('\n')
    .filter((line) => /^[A-Z]+ /.test(line))
    .map((line) => [line.slice(0, line.indexOf(' ')), line.slice(line.indexOf(' ') + 1)]);
}

function commandOf(instructions: readonly Instruction[], wanted: string): string[] {
  const rest = instructions.find(([keyword]) => keyword === wanted)?.[1];
  assert.ok(rest, `The Dockerfile has no ${wanted}.`);
  return JSON.parse(rest.slice(rest.indexOf('['))) as string[];
}

/** Follows the Dockerfile in a clean folder, with no compiler and the images' version of Node. */
export async function checkDockerfile(folder: string): Promise<void> {
  const instructions = instructionsUnder(folder);
  const image = instructions.find(([keyword]) => keyword === 'FROM')?.[1] ?? '';
  const env = environmentOf({ node: Number(/node:(\d+)/.exec(image)?.[1]), npm: 11 });
  let cwd = folder;

  for (const [keyword, rest] of instructions) {
    if (keyword === 'WORKDIR') {
      cwd = rest;
      mkdirSync(cwd, { recursive: true });
    } else if (keyword === 'COPY' && rest === '. .') {
      output(['git', 'clone', ROOT, cwd]);
    } else if (keyword === 'RUN') {
      output(['sh', '-c', rest], { cwd, env });
    } else if (keyword === 'ENV') {
      for (const [, name = '', value = ''] of rest.matchAll(/(\w+)=(\S+)/g)) {
        env[name] = value.replace('$PATH', () => env.PATH ?? '');
      }
    }
  }

  const start = [...commandOf(instructions, 'ENTRYPOINT'), ...commandOf(instructions, 'CMD')];
  const healthCheck = commandOf(instructions, 'HEALTHCHECK');
  let closedPort = '';
  await checkServer(start, { cwd: folder, env }, (PORT) => {
    output(healthCheck, { env: { PORT } });
    closedPort = PORT;
  });
  assert.throws(
    () => output(healthCheck, { env: { PORT: closedPort } }),
    'A stopped server passed for healthy.',
  );
}
